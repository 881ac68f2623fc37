use super::{Ending, Graph, NodeId, Outcome, Side, Winner};

/// One player's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub node: NodeId,
    pub choice: usize,
}

/// The moves of one game so far.
#[derive(Clone, Debug)]
pub struct Line {
    plies: [Ply; Self::LONGEST],
    len: usize,
    end: NodeId,
}

impl Line {
    /// The longest game is 30 pieces taken one by one.
    pub const LONGEST: usize = 30;

    pub fn new(graph: &Graph) -> Self {
        Self { plies: [Ply { node: 0, choice: 0 }; Self::LONGEST], len: 0, end: graph.start }
    }

    /// The game that [`Self::name`] named, if all its moves are legal.
    pub fn named(graph: &Graph, names: &str) -> Option<Self> {
        let mut line = Self::new(graph);
        for name in names.split('-').map(str::trim).filter(|name| !name.is_empty()) {
            line.play(graph, graph.choice_named(line.end, name)?);
        }
        Some(line)
    }

    /// One of the ways to a position, if play can reach it.
    pub fn to(graph: &Graph, goal: NodeId) -> Option<Self> {
        let mut leads_there = vec![false; graph.nodes.len()];
        for id in goal..=graph.start {
            leads_there[id] = id == goal || graph.targets(id).iter().any(|&target| leads_there[target]);
        }
        let mut line = Self::new(graph);
        while line.end != goal {
            line.play(graph, graph.targets(line.end).iter().position(|&target| leads_there[target])?);
        }
        Some(line)
    }

    pub fn plies(&self) -> &[Ply] {
        &self.plies[..self.len]
    }

    /// The position that the moves have led to.
    pub fn end(&self) -> NodeId {
        self.end
    }

    /// `choice` must be one of the position's moves.
    pub fn play(&mut self, graph: &Graph, choice: usize) {
        self.plies[self.len] = Ply { node: self.end, choice };
        self.len += 1;
        self.end = graph.target(&graph[self.end], choice);
    }

    /// How the game went, given that it is over. If the rules did not end it, the machine resigned.
    pub fn outcome(&self, graph: &Graph) -> Outcome {
        graph[self.end].outcome.unwrap_or(Outcome { winner: Winner::Human, ending: Ending::Resigned })
    }

    /// The beads that a side drew to make its moves.
    pub fn draws<'a>(&'a self, graph: &'a Graph, side: Side) -> impl DoubleEndedIterator<Item = Ply> + 'a {
        let drawn = self.plies().iter().filter(move |ply| graph[ply.node].mover == side && graph[ply.node].has_box());
        drawn.map(|&Ply { node, choice }| Ply { node, choice: graph.bead_choice(node, choice) })
    }

    /// As the `games` setting of a link spells it: `3-3-1-2-1`.
    pub fn name(&self, graph: &Graph) -> String {
        let names: Vec<&str> = self.plies().iter().map(|ply| graph.move_names(ply.node)[ply.choice].as_str()).collect();
        names.join("-")
    }
}

impl PartialEq for Line {
    fn eq(&self, other: &Self) -> bool {
        self.plies() == other.plies()
    }
}
