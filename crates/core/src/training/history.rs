//! Undo and redo, in bounded memory.

use super::run::DETAILED_GAMES;
use super::state::State;

const MOST_STEPS: u64 = 300;
/// A step holds on to the games that it added to the log, and so many weigh as much as another step.
const GAMES_PER_STEP: u64 = 50;

#[derive(Default)]
pub struct History {
    /// The latest last.
    undo: Vec<State>,
    redo: Vec<State>,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Remembers the state before a change, and forgets the oldest ones if there are too many.
    pub fn record(&mut self, state: &State) {
        self.redo.clear();
        self.undo.push(state.clone());
        let (mut steps, mut oldest) = (1, self.undo.len() - 1);
        while oldest > 0 {
            let games = self.undo[oldest].score().games.abs_diff(self.undo[oldest - 1].score().games);
            steps += 1 + games.min(DETAILED_GAMES) / GAMES_PER_STEP;
            if steps > MOST_STEPS {
                break;
            }
            oldest -= 1;
        }
        self.undo.drain(..oldest);
    }

    /// Goes a step back or forward, and tells whether there was one.
    pub fn travel(&mut self, state: &mut State, back: bool) -> bool {
        let (from, to) = if back { (&mut self.undo, &mut self.redo) } else { (&mut self.redo, &mut self.undo) };
        from.pop().map(|other| to.push(std::mem::replace(state, other))).is_some()
    }
}
