use std::sync::Arc;

use super::{BoardGame, Inputs, Plan};
use crate::games::{Graph, NodeId, Side};
use crate::learning::Seed;

/// One in so many of the later positions is secret. In noughts and crosses that withholds about a
/// quarter of the boards.
const SECRET_ODDS: u64 = 8;
const FIRST_SECRET_TURN: u8 = 5;

/// A game's positions, as the learners see them and as they are tested on them.
#[derive(Debug)]
pub struct Boards {
    pub graph: Arc<Graph>,
    inputs: Vec<Inputs>,
    /// For each position, the inputs that are on whichever move is made.
    unmoved: Vec<Inputs>,
    contested: Vec<NodeId>,
    secret: Vec<bool>,
    withheld: Vec<bool>,
}

impl Boards {
    pub fn new(plan: &Plan) -> Self {
        let graph = plan.game.rules().graph();
        let ids = 0..graph.nodes.len();
        let inputs: Vec<Inputs> = ids.clone().map(|id| inputs_at(plan.game, &graph, id)).collect();
        let unmoved = ids.clone().map(|id| Inputs::shared_by(graph.targets(id).iter().map(|&after| inputs[after])));
        let contested: Vec<NodeId> = ids.clone().filter(|&id| graph.choice_matters(id)).collect();

        let (mut secret, mut withheld) = (vec![false; ids.len()], vec![false; ids.len()]);
        for &id in contested.iter().filter(|&&id| plan.keeps_secrets && is_secret(&graph, id)) {
            secret[id] = true;
            graph.targets(id).iter().for_each(|&after| withheld[after] = true);
        }
        Self { unmoved: unmoved.collect(), graph, inputs, contested, secret, withheld }
    }

    /// The board as the player who has just moved sees it.
    pub fn inputs(&self, id: NodeId) -> Inputs {
        self.inputs[id]
    }

    pub(super) fn unmoved(&self, id: NodeId) -> Inputs {
        self.unmoved[id]
    }

    /// The positions where the choice of move matters.
    pub fn contested(&self) -> &[NodeId] {
        &self.contested
    }

    /// Whether the position's box stays shut in training.
    pub(super) fn is_secret(&self, id: NodeId) -> bool {
        self.secret[id]
    }

    /// Whether the board's value is never trained, since a move in a secret position leads to it.
    pub(super) fn is_withheld(&self, id: NodeId) -> bool {
        self.withheld[id]
    }
}

/// It goes by the position's box, so that all of its images are secret with it.
fn is_secret(graph: &Graph, id: NodeId) -> bool {
    let mut dice = Seed::from_text(graph.position(graph[id].box_owner)).dice(0);
    graph[id].turn >= Some(FIRST_SECRET_TURN) && dice.below(SECRET_ODDS) == 0
}

/// First an input for each square with an own piece, in reading order, and then for each with the other's.
fn inputs_at(game: BoardGame, graph: &Graph, id: NodeId) -> Inputs {
    let (squares, viewer) = (graph.position(id).as_bytes(), !graph[id].mover);
    let own = if viewer == Side::Human { b'W' } else { b'B' };
    // The players of Hexapawn sit opposite each other, so each sees their own pawns march away.
    let is_turned = game == BoardGame::Hexapawn && viewer == Side::Machine;
    let pieces = squares.iter().enumerate().filter(|(_, letter)| **letter != b'.');
    Inputs::with_on(pieces.map(|(square, &letter)| {
        let square = if is_turned { squares.len() - 1 - square } else { square };
        if letter == own { square } else { squares.len() + square }
    }))
}
