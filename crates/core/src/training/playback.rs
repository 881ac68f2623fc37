//! What the screen shows: the game in hand, or for a while another one, which changes nothing.

use super::current_game::{CurrentGame, Phase};
use super::state::State;
use crate::games::{Graph, Line, NodeId, Outcome, Ply, Side, Winner};
use crate::learning::{Change, Coach, Machine, Score, Trainer};

#[derive(Clone, Debug)]
pub enum Playback {
    /// An entry of the log, with the machine as it was afterwards.
    Past { index: usize, machine: Machine, game: CurrentGame },
    /// A game that beats the machine, replayed step by step.
    Exposure { script: Box<Line>, game: CurrentGame },
}

impl Playback {
    pub fn past(state: &State, index: usize) -> Option<Self> {
        let log = &state.progress.log;
        let game = match log.entries().get(index)?.line.clone() {
            Some(line) => CurrentGame { line, phase: Phase::Learned },
            None => CurrentGame::new(state.machine().graph()),
        };
        Some(Self::Past { index, machine: log.machine_after(index, state.machine()), game })
    }

    pub fn exposure(machine: &Machine) -> Option<Self> {
        let script = Coach::study(machine).exposing_game(machine)?;
        Some(Self::Exposure { script: Box::new(script), game: CurrentGame::new(machine.graph()) })
    }

    /// One step on, or `None` when there is no more to see.
    pub fn next(self, state: &State) -> Option<Self> {
        match self {
            Self::Past { index, .. } => Self::past(state, index + 1),
            Self::Exposure { script, mut game } => {
                let graph = state.machine().graph();
                let scripted = script.plies().get(game.line.plies().len()).map(|ply| ply.choice);
                match game.phase {
                    Phase::Ended | Phase::Learned => return None,
                    _ if !graph[game.line.end()].has_box() => game.play(graph, scripted?),
                    Phase::HumanToMove => game.play(graph, scripted?),
                    // Finding the box is no news here, so it takes no press of its own.
                    Phase::MachineToMove | Phase::Found => game.phase = scripted.map_or(Phase::Ended, Phase::Drawn),
                    Phase::Drawn(choice) => game.play(graph, choice),
                }
                Some(Self::Exposure { script, game })
            }
        }
    }

    /// One step back, or `None` from the first.
    pub fn previous(self, state: &State) -> Option<Self> {
        match self {
            Self::Past { index, .. } => Self::past(state, index.checked_sub(1)?),
            Self::Exposure { script, game: present } => {
                let mut earlier = None;
                let mut playback = Self::Exposure { script, game: CurrentGame::new(state.machine().graph()) };
                while !matches!(&playback, Self::Exposure { game, .. } if *game == present) {
                    earlier = Some(playback.clone());
                    playback = playback.next(state)?;
                }
                earlier
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Present,
    Past,
    Exposure,
}

/// A machine and a game, as they are to be drawn and narrated.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub showing: Showing,
    pub machine: &'a Machine,
    pub line: &'a Line,
    pub phase: Phase,
    pub score: Score,
    /// What the machine learned from this game, once it has.
    pub changes: &'a [Change],
    /// Who played this game, unless it was a person.
    pub trainer: Option<Trainer>,
}

impl<'a> Scene<'a> {
    pub(super) fn of(state: &'a State, playback: Option<&'a Playback>) -> Self {
        let entries = state.progress.log.entries();
        let (showing, machine, game, entry) = match playback {
            None => (Showing::Present, state.machine(), &state.game, entries.last()),
            Some(Playback::Past { index, machine, game }) => (Showing::Past, machine, game, entries.get(*index)),
            Some(Playback::Exposure { game, .. }) => (Showing::Exposure, state.machine(), game, None),
        };
        let learned = entry.filter(|_| game.phase == Phase::Learned);
        Self {
            showing,
            machine,
            line: &game.line,
            phase: game.phase,
            score: entry.filter(|_| showing == Showing::Past).map_or(state.score(), |entry| entry.score),
            changes: learned.map_or(&[], |entry| &entry.changes),
            trainer: learned.and_then(|entry| entry.trainer),
        }
    }

    pub fn graph(self) -> &'a Graph {
        self.machine.graph()
    }

    pub fn outcome(self) -> Option<Outcome> {
        matches!(self.phase, Phase::Ended | Phase::Learned).then(|| self.line.outcome(self.graph()))
    }

    /// Whether a person has just won the game on the table.
    pub fn is_persons_win(self) -> bool {
        let is_win = self.outcome().is_some_and(|outcome| outcome.winner == Winner::Human);
        is_win && self.showing == Showing::Present && self.trainer.is_none()
    }

    /// Whether a person can move now.
    pub fn awaits_human(self) -> bool {
        self.phase == Phase::HumanToMove && self.showing == Showing::Present
    }

    /// The machine's draws in this game, including one that it has not yet played.
    pub fn draws(self) -> Vec<Ply> {
        let mut draws: Vec<Ply> = self.line.draws(self.graph(), Side::Machine).collect();
        if let Phase::Drawn(choice) = self.phase {
            draws.push(Ply { node: self.line.end(), choice: self.graph().bead_choice(self.line.end(), choice) });
        }
        draws
    }

    /// The position whose box is lit: the one in use, the one just used, or the one that took the blame.
    pub fn lit(self) -> Option<NodeId> {
        let graph = self.graph();
        let mut draws = self.line.draws(graph, Side::Machine).rev();
        match (self.phase, self.changes) {
            (Phase::MachineToMove, _) => None,
            (Phase::Learned, [change]) => {
                draws.find(|ply| graph[ply.node].beads().contains(&change.bead)).map(|ply| ply.node)
            }
            (Phase::Found | Phase::Drawn(_), _) => Some(self.line.end()),
            (Phase::Ended | Phase::Learned, _) => Some(self.line.end()).filter(|&end| graph[end].outcome.is_none()),
            (Phase::HumanToMove, _) => draws.next().map(|ply| ply.node),
        }
    }
}
