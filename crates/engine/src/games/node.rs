use std::ops::Range;

use super::game::{Outcome, Side, Winner};

pub type NodeId = usize;

/// A position with its player to move. Its moves are numbered from 0, and such a number is called a
/// choice. The first choices go with the beads of the position's box, and any later one is a twin: a
/// move that shares the bead of an earlier one.
#[derive(Clone, Debug)]
pub struct Node {
    pub mover: Side,
    /// Who wins from here with best play.
    pub winner: Winner,
    /// `Some` where the rules end the game.
    pub outcome: Option<Outcome>,
    /// The earliest turn at which it can arise, from 1. `None` if play cannot reach it.
    pub turn: Option<u8>,
    pub move_count: usize,
    /// 0 where it has no box.
    pub bead_count: usize,
    /// The position that names its box: itself or one of its images.
    pub box_owner: NodeId,
    /// Each side's beads are numbered from 0, box by box.
    pub first_bead: usize,
    pub first_move: usize,
}

impl Node {
    pub fn beads(&self) -> Range<usize> {
        self.first_bead..self.first_bead + self.bead_count
    }

    pub(super) fn moves(&self) -> Range<usize> {
        self.first_move..self.first_move + self.move_count
    }

    pub fn has_box(&self) -> bool {
        self.bead_count > 0
    }
}

/// What playing on from a node takes. The graph keeps a copy with each move that leads there, since
/// waiting for one look-up after another is what limits the speed of training.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub winner: Winner,
    /// 0 where the game is over, or has only a forced last move left.
    pub move_count: usize,
    pub first_bead: usize,
    pub first_move: usize,
}

impl From<&Node> for Step {
    fn from(node: &Node) -> Self {
        let Node { winner, first_bead, first_move, .. } = *node;
        Self { winner, move_count: if node.has_box() { node.move_count } else { 0 }, first_bead, first_move }
    }
}
