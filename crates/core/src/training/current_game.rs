use crate::games::{Graph, Line, Side};
use crate::learning::Machine;

/// How far the present turn has got. Each arrow is one press in step mode:
/// `MachineToMove → Found → Drawn → HumanToMove`, and at the end `Ended → Learned`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    HumanToMove,
    MachineToMove,
    /// The machine has found the box for the position.
    Found,
    /// The bead with this choice lies in front of its box.
    Drawn(usize),
    Ended,
    Learned,
}

/// The game on the table.
#[derive(Clone, Debug, PartialEq)]
pub struct CurrentGame {
    pub line: Line,
    pub phase: Phase,
}

impl CurrentGame {
    pub fn new(graph: &Graph) -> Self {
        Self::after(Line::new(graph), graph)
    }

    pub fn after(line: Line, graph: &Graph) -> Self {
        let node = &graph[line.end()];
        let phase = match node.mover {
            _ if node.outcome.is_some() => Phase::Ended,
            Side::Human => Phase::HumanToMove,
            Side::Machine => Phase::MachineToMove,
        };
        Self { line, phase }
    }

    pub fn play(&mut self, graph: &Graph, choice: usize) {
        self.line.play(graph, choice);
        *self = Self::after(self.line.clone(), graph);
    }

    /// One step of the machine's turn. `draw` gives the bead, or `None` to resign.
    pub fn step(&mut self, graph: &Graph, draw: impl FnOnce(&Line) -> Option<usize>) {
        match self.phase {
            Phase::MachineToMove if graph[self.line.end()].has_box() => self.phase = Phase::Found,
            Phase::MachineToMove => self.play(graph, 0),
            Phase::Found => self.phase = draw(&self.line).map_or(Phase::Ended, Phase::Drawn),
            Phase::Drawn(choice) => self.play(graph, choice),
            Phase::HumanToMove | Phase::Ended | Phase::Learned => {}
        }
    }

    /// Whether the player to move may make this choice: the machine needs a bead for it.
    pub fn allows(&self, machine: &Machine, choice: usize) -> bool {
        let node = &machine.graph()[self.line.end()];
        choice < node.move_count && (node.mover == Side::Human || machine.can_play(self.line.end(), choice))
    }

    /// Whether the game can go no further: by the rules, or because the machine's box is empty.
    pub fn is_decided(&self, machine: &Machine) -> bool {
        !(0..machine.graph()[self.line.end()].move_count).any(|choice| self.allows(machine, choice))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Ended | Phase::Learned)
    }
}
