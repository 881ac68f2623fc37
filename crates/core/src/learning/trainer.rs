use super::Dice;
use crate::games::{Graph, NodeId, Side};

/// Who plays the machine when no person does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Trainer {
    /// Picks evenly among the legal moves.
    #[default]
    Random,
    /// Picks among the winning moves, and otherwise at random.
    Perfect,
    /// See [`super::Coach`].
    Coach,
    /// A second learner.
    Machine,
}

pub(super) fn perfect_choice(graph: &Graph, id: NodeId, dice: &mut Dice) -> usize {
    let targets = graph.targets(id);
    let mut winning = (0..targets.len()).filter(|&choice| graph[targets[choice]].winner == Side::Human);
    match winning.clone().count() {
        0 => dice.index(targets.len()),
        count => winning.nth(dice.index(count)).unwrap_or(0),
    }
}
