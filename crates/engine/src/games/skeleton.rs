//! A graph without the positions that are only images of others, for sums that are needed often.

use std::ops::Range;

use super::game::{Side, Winner};
use super::node::{Node, NodeId};

/// Its places are first the endings of [`Winner::ALL`], and then the unfinished positions that own a box
/// or need none. As in the graph, a position comes after all that its moves lead to.
#[derive(Debug, Default)]
pub struct Skeleton {
    pub start: usize,
    positions: Vec<Position>,
    targets: Vec<u32>,
}

#[derive(Debug)]
pub struct Position {
    pub mover: Side,
    pub beads: Range<usize>,
    moves: Range<usize>,
}

impl Skeleton {
    pub(super) fn of(nodes: &[Node], targets: &[NodeId], start: NodeId) -> Self {
        let (mut skeleton, mut places) = (Self::default(), Vec::with_capacity(nodes.len()));
        for (id, node) in nodes.iter().enumerate() {
            places.push(match node.outcome {
                Some(outcome) => outcome.winner as u32,
                None if node.box_owner != id => places[node.box_owner],
                None => {
                    let first = skeleton.targets.len();
                    skeleton.targets.extend(targets[node.moves()].iter().map(|&target| places[target]));
                    let moves = first..skeleton.targets.len();
                    skeleton.positions.push(Position { mover: node.mover, beads: node.beads(), moves });
                    (Winner::ALL.len() + skeleton.positions.len() - 1) as u32
                }
            });
        }
        Self { start: places[start] as usize, ..skeleton }
    }

    /// Each with the places that its moves lead to.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = (&Position, &[u32])> {
        self.positions.iter().map(|position| (position, &self.targets[position.moves.clone()]))
    }
}
