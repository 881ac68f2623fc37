use crate::games::Side;
use crate::learning::Score;

/// The machine after some number of games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CurvePoint {
    pub score: Score,
    /// Exact, to the seven digits that are kept.
    pub win_chance: f32,
}

impl CurvePoint {
    /// Who won the game between the two points, if there was just one.
    pub fn winner_since(self, earlier: Self) -> Option<Side> {
        let Score { games, losses } = self.score.since(earlier.score);
        (games == 1).then_some(if losses == 1 { Side::Human } else { Side::Machine })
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

    pub fn starting_at(win_chance: f32) -> Self {
        Self { points: vec![CurvePoint { score: Score::default(), win_chance }] }
    }

    pub fn points(&self) -> &[CurvePoint] {
        &self.points
    }

    pub fn last(&self) -> CurvePoint {
        self.points[self.points.len() - 1]
    }

    /// Whether it falls anywhere by enough to be seen.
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
