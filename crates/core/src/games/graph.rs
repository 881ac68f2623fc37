//! A game expanded once into numbered positions, moves and beads, and solved.

use std::ops::{Index, Range};

use rustc_hash::FxHashMap;

use super::{Game, Name, Outcome, Side};

pub type NodeId = usize;

/// A position with its player to move. Its moves are numbered from 0, and such a number is called a
/// choice. Choice `i` goes with the `i`th bead of the position's box.
#[derive(Clone, Debug)]
pub struct Node {
    pub mover: Side,
    /// Who wins from here with best play.
    pub winner: Side,
    /// `Some` where the rules end the game.
    pub outcome: Option<Outcome>,
    /// The earliest turn at which it can arise, from 1. `None` if play cannot reach it.
    pub turn: Option<u8>,
    pub move_count: usize,
    /// The position that names its box: itself or its mirror image.
    pub box_owner: NodeId,
    /// Each side's beads are numbered from 0, box by box.
    pub first_bead: usize,
    pub first_move: usize,
}

impl Node {
    pub fn beads(&self) -> Range<usize> {
        self.first_bead..self.first_bead + self.move_count
    }
}

/// What playing on from a node takes. The graph keeps a copy with each move that leads there, since
/// waiting for one look-up after another is what limits the speed of training.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub winner: Side,
    pub move_count: usize,
    pub first_bead: usize,
    pub first_move: usize,
}

/// A node comes after all that its moves lead to, so one pass forward can work out any value.
///
/// ```
/// use nimlab_core::games::{Hexapawn, Rules, Side};
///
/// let graph = Rules::Hexapawn(Hexapawn::default()).graph();
/// assert_eq!(graph.boxes(Side::Machine).len(), 19);
/// assert!(graph.machine_can_force_win());
/// ```
#[derive(Debug, Default)]
pub struct Graph {
    pub start: NodeId,
    pub nodes: Vec<Node>,
    positions: Vec<Name>,
    targets: Vec<NodeId>,
    steps: Vec<Step>,
    move_names: Vec<Name>,
    boxes: [Vec<NodeId>; 2],
}

impl Graph {
    /// For callers that must not block: each call works for a millisecond or so, until one gives the graph.
    pub fn expansion<G: Game>(game: G) -> impl FnMut() -> Option<Self> {
        const NODES_PER_CALL: usize = 1_000;
        let (mut graph, mut known) = (Self::default(), FxHashMap::default());
        move || {
            // Each call begins again at the start, and passes quickly over what is known.
            let (game, most_nodes) = (&game, graph.nodes.len() + NODES_PER_CALL);
            graph.start = graph.expand(game, game.start(), &mut known, most_nodes)?;
            for position in game.spare_boxes() {
                graph.expand(game, (position, Side::Machine), &mut known, most_nodes)?;
            }
            graph.number_turns();
            graph.number_beads();
            graph.steps = graph.targets.iter().map(|&id| graph.step(id)).collect();
            Some(std::mem::take(&mut graph))
        }
    }

    /// `None` if that would take more nodes.
    fn expand<G: Game>(
        &mut self,
        game: &G,
        state: (G::Position, Side),
        known: &mut FxHashMap<(G::Position, Side), NodeId>,
        most_nodes: usize,
    ) -> Option<NodeId> {
        if let Some(&id) = known.get(&state) {
            return Some(id);
        }
        if self.nodes.len() >= most_nodes {
            return None;
        }
        let (position, mover) = state;
        let outcome = game.outcome(position, mover);
        let owner = outcome.is_none().then(|| game.box_owner(position)).flatten();
        let mut moves = if outcome.is_some() { Vec::new() } else { game.moves(owner.unwrap_or(position), mover) };
        if owner.is_some() {
            moves.iter_mut().for_each(|legal| *legal = game.mirror_move(*legal));
        }
        let mut expand = |state| self.expand(game, state, known, most_nodes);
        let owner = match owner {
            Some(owner) => Some(expand((owner, mover))?),
            None => None,
        };
        let targets: Vec<NodeId> =
            moves.iter().map(|&legal| expand((game.play(position, legal), !mover))).collect::<Option<_>>()?;
        let can_win = targets.iter().any(|&target| self[target].winner == mover);

        let id = self.nodes.len();
        self.nodes.push(Node {
            mover,
            winner: outcome.map_or(if can_win { mover } else { !mover }, |outcome| outcome.winner),
            outcome,
            turn: None,
            move_count: moves.len(),
            box_owner: owner.unwrap_or(id),
            first_bead: 0,
            first_move: self.targets.len(),
        });
        self.positions.push(game.position_name(position));
        self.targets.extend(targets);
        self.move_names.extend(moves.into_iter().map(|legal| game.move_name(legal)));
        known.insert(state, id);
        Some(id)
    }

    fn number_turns(&mut self) {
        self.nodes[self.start].turn = Some(1);
        for id in (0..self.nodes.len()).rev() {
            let Node { turn: Some(turn), first_move, move_count, .. } = self[id] else { continue };
            for &target in &self.targets[first_move..first_move + move_count] {
                let known = &mut self.nodes[target].turn;
                *known = Some(known.map_or(turn + 1, |known| known.min(turn + 1)));
            }
        }
    }

    /// Saves and class codes hold beads by their numbers, so this order must never change.
    fn number_beads(&mut self) {
        let mut owners: Vec<NodeId> =
            (0..self.nodes.len()).filter(|&id| self[id].box_owner == id && self[id].move_count > 0).collect();
        owners.sort_unstable_by(|&a, &b| {
            let (a, b) = (self.position(a), self.position(b));
            a.len().cmp(&b.len()).then_with(|| a.cmp(b))
        });
        for id in owners {
            let side = self[id].mover;
            self.nodes[id].first_bead = self.bead_count(side);
            self.boxes[side as usize].push(id);
        }
        for id in 0..self.nodes.len() {
            self.nodes[id].first_bead = self[self[id].box_owner].first_bead;
        }
    }

    /// Where each of the node's moves leads.
    pub fn targets(&self, id: NodeId) -> &[NodeId] {
        &self.targets[self[id].first_move..][..self[id].move_count]
    }

    pub fn target(&self, node: &Node, choice: usize) -> NodeId {
        self.targets[node.first_move + choice]
    }

    pub fn step(&self, id: NodeId) -> Step {
        let Node { winner, move_count, first_bead, first_move, .. } = self[id];
        Step { winner, move_count, first_bead, first_move }
    }

    /// Where each move of the game leads, from [`Step::first_move`] on.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn position(&self, id: NodeId) -> &str {
        &self.positions[id]
    }

    pub fn move_names(&self, id: NodeId) -> &[Name] {
        &self.move_names[self[id].first_move..][..self[id].move_count]
    }

    pub fn choice_named(&self, id: NodeId, name: &str) -> Option<usize> {
        self.move_names(id).iter().position(|known| known.eq_ignore_ascii_case(name))
    }

    /// The positions that name a side's boxes: cups by their number, matchboxes in ASCII order.
    pub fn boxes(&self, side: Side) -> &[NodeId] {
        &self.boxes[side as usize]
    }

    pub fn bead_count(&self, side: Side) -> usize {
        self.boxes(side).last().map_or(0, |&last| self[last].beads().end)
    }

    /// The machine's box that holds a bead, and the bead's choice there.
    pub fn home_of(&self, bead: usize) -> (NodeId, usize) {
        let boxes = self.boxes(Side::Machine);
        let owner = boxes[boxes.partition_point(|&id| self[id].beads().end <= bead)];
        (owner, bead - self[owner].first_bead)
    }

    /// Whether the move turns a position that its player could win into one that they cannot.
    pub fn is_mistake(&self, id: NodeId, choice: usize) -> bool {
        let node = &self[id];
        node.winner == node.mover && self[self.target(node, choice)].winner != node.mover
    }

    pub fn machine_can_force_win(&self) -> bool {
        self[self.start].winner == Side::Machine
    }
}

impl Index<NodeId> for Graph {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }
}
