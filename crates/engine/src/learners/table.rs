use super::{Boards, Valuer};
use crate::games::NodeId;

/// One number for each board.
#[derive(Clone, Debug, PartialEq)]
pub struct ValueTable(Vec<f32>);

impl ValueTable {
    /// A value moves this share of the way to its target.
    pub const RATE: f32 = 0.5;

    pub(super) fn new(boards: &Boards) -> Self {
        Self(vec![0.0; boards.graph.nodes.len()])
    }
}

impl Valuer for ValueTable {
    fn score_moves(&self, boards: &Boards, id: NodeId, scores: &mut [f32]) {
        scores.iter_mut().zip(boards.graph.targets(id)).for_each(|(score, &after)| *score = self.0[after]);
    }

    fn value_of(score: f32) -> f32 {
        score
    }

    fn value(&self, _: &Boards, board: NodeId) -> f32 {
        self.0[board]
    }

    fn move_toward(&mut self, _: &Boards, board: NodeId, target: f32) {
        self.0[board] += Self::RATE * (target - self.0[board]);
    }
}
