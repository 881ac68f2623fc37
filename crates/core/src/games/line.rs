use super::{Ending, Graph, NodeId, Outcome, Side, Stop};

/// One player's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub node: NodeId,
    pub choice: usize,
}

/// The moves of one game so far.
#[derive(Clone, Debug)]
pub struct Line {
    /// The longest game is 30 pieces taken one by one.
    plies: [Ply; 30],
    len: usize,
    end: NodeId,
}

impl Line {
    pub fn new(graph: &Graph) -> Self {
        Self { plies: [Ply { node: 0, choice: 0 }; 30], len: 0, end: graph.start }
    }

    pub fn restart(&mut self, graph: &Graph) {
        (self.len, self.end) = (0, graph.start);
    }

    #[inline(always)]
    pub fn plies(&self) -> &[Ply] {
        &self.plies.as_slice()[..self.len]
    }

    /// The position that the moves have led to.
    #[inline(always)]
    pub fn end(&self) -> NodeId {
        self.end
    }

    /// `choice` must be one of the position's moves.
    pub fn play(&mut self, graph: &Graph, choice: usize) {
        self.plies[self.len] = Ply { node: self.end, choice };
        self.len += 1;
        self.end = graph.target(&graph[self.end], choice);
    }

    /// Plays a whole game afresh. `choose` gives each move, or `None` to resign.
    #[inline(always)]
    pub fn play_out(&mut self, graph: &Graph, mut choose: impl FnMut(Side, &Stop) -> Option<usize>) {
        let (stops, start) = (graph.stops(), graph.stop(graph.start));
        let (mut len, mut at, mut mover) = (0, &start, graph[graph.start].mover);
        while at.move_count > 0
            && let Some(choice) = choose(mover, at)
        {
            self.plies[len] = Ply { node: at.node, choice };
            (len, at, mover) = (len + 1, &stops[at.first_move + choice], !mover);
        }
        (self.len, self.end) = (len, at.node);
    }

    /// How the game went, given that it is over. If the rules did not end it, the machine resigned.
    #[inline(always)]
    pub fn outcome(&self, graph: &Graph) -> Outcome {
        graph[self.end].outcome.unwrap_or(Outcome { winner: Side::Human, ending: Ending::Resigned })
    }

    pub fn machine_plies<'a>(&'a self, graph: &'a Graph) -> impl DoubleEndedIterator<Item = Ply> + 'a {
        self.plies().iter().copied().filter(|ply| graph[ply.node].mover == Side::Machine)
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
