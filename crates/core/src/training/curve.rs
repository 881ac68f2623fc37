use crate::games::Winner;
use crate::learning::{Chances, Machine, Score};

/// The machine after some number of games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CurvePoint {
    pub score: Score,
    /// Both are exact, to the seven digits that are kept.
    pub win_chance: f32,
    pub lose_chance: f32,
}

impl CurvePoint {
    pub fn of(machine: &Machine, score: Score) -> Self {
        let Chances { win, lose } = Chances::of(machine);
        Self::new(score, win as f32, machine.graph().can_tie().then_some(lose as f32))
    }

    /// Without ties, the chance to lose is whatever the other leaves.
    pub(super) fn new(score: Score, win_chance: f32, lose_chance: Option<f32>) -> Self {
        Self { score, win_chance, lose_chance: lose_chance.unwrap_or(1.0 - win_chance) }
    }

    pub fn chances(self) -> Chances {
        Chances { win: self.win_chance.into(), lose: self.lose_chance.into() }
    }

    /// Who won the game between the two points, if there was just one.
    pub fn winner_since(self, earlier: Self) -> Option<Winner> {
        Some(self.score.since(earlier.score)).filter(|between| between.games == 1).map(Score::worst)
    }
}

/// The learning curve. It starts at no games, and has a bounded number of points.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    points: Vec<CurvePoint>,
}

impl Curve {
    pub const MOST_POINTS: usize = 4_096;
    /// Most learning happens early, so these points are never thinned.
    const KEPT_IN_FULL: usize = 1_024;

    pub fn starting_at(first: CurvePoint) -> Self {
        Self { points: vec![first] }
    }

    pub fn points(&self) -> &[CurvePoint] {
        &self.points
    }

    pub fn last(&self) -> CurvePoint {
        self.points[self.points.len() - 1]
    }

    /// Whether the chance to win falls anywhere by enough to be seen.
    pub fn has_dip(&self) -> bool {
        self.points.windows(2).any(|pair| pair[0].win_chance - pair[1].win_chance > 0.01)
    }

    /// The first point stays.
    pub(super) fn pop(&mut self) {
        self.points.truncate((self.points.len() - 1).max(1));
    }

    pub fn push(&mut self, point: CurvePoint) {
        if self.points.len() == Self::MOST_POINTS {
            let mut index = 0;
            self.points.retain(|_| {
                index += 1;
                index <= Self::KEPT_IN_FULL || index % 2 == 0
            });
        }
        self.points.push(point);
    }
}
