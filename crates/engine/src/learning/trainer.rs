use super::Dice;
use crate::games::{Graph, NodeId};

/// Who plays the machine when no person does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Trainer {
    /// Picks evenly among the legal moves.
    #[default]
    Random,
    /// Picks evenly among the best moves.
    Perfect,
    /// See [`super::Coach`].
    Coach,
    /// A second learner.
    Machine,
    /// Each of its moves is as likely to be the perfect trainer's as the random one's.
    Mixed,
}

fn best_choices(graph: &Graph, id: NodeId) -> impl Iterator<Item = usize> + Clone {
    (0..graph[id].move_count).filter(move |&choice| !graph.is_mistake(id, choice))
}

pub(super) fn perfect_choice(graph: &Graph, id: NodeId, dice: &mut Dice) -> usize {
    let mut best = best_choices(graph, id);
    best.nth(dice.index(best.clone().count())).unwrap_or(0)
}

/// Like every move it takes one roll, whose lower half is shared among all moves and upper among the best.
pub(super) fn mixed_choice(graph: &Graph, id: NodeId, dice: &mut Dice) -> usize {
    let (all, best) = (graph[id].move_count, best_choices(graph, id).count());
    match dice.index(2 * all * best) {
        ticket if ticket < all * best => ticket % all,
        ticket => best_choices(graph, id).nth(ticket % best).unwrap_or(0),
    }
}
