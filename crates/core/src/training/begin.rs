//! How a link sets a machine up: its rules, then `machine`, `seed`, `games` and `train`.

use super::current_game::Phase;
use super::opening::Opening;
use super::progress::Progress;
use super::save::{self, SaveError};
use super::session::{Action, Session};
use super::state::State;

const MOST_REPLAYED_GAMES: usize = 2_000;

#[derive(Clone, Debug, PartialEq)]
pub enum OpeningError {
    Machine(SaveError),
    TooManyGames {
        most: usize,
    },
    /// `game` is counted from 1.
    Replay {
        game: usize,
        name: String,
        problem: ReplayProblem,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReplayProblem {
    Illegal { legal: Vec<String> },
    BeadGone,
    AfterTheEnd,
    Unfinished,
}

impl Opening {
    /// Sets a new machine up. After an error it stays as far as it had got, and `train` is left out.
    pub fn begin(&self, random: u64) -> (Session, Option<OpeningError>) {
        let (machine, seed) = (self.setup.new_machine(), self.seed_or(random));
        let mut state = State::new(Progress::new(machine, seed), State::tag_from(random));
        let error = self.unpack_machine(&mut state).and_then(|()| self.replay(&mut state)).err();
        let mut session = Session::new(self.clone(), state);
        if error.is_none() {
            session.apply(Action::Train { games: self.train, trainer: self.trainer });
        }
        (session, error)
    }

    fn unpack_machine(&self, state: &mut State) -> Result<(), OpeningError> {
        if !self.machine.is_empty() {
            let shared = save::unpack(&self.machine, self.setup).map_err(OpeningError::Machine)?;
            *state = State::new(shared.progress.summarised(state.progress.learner.seed()), state.tag);
        }
        Ok(())
    }

    fn replay(&self, state: &mut State) -> Result<(), OpeningError> {
        let games: Vec<&str> = self.games.split(',').filter(|game| !game.is_empty()).collect();
        if games.len() > MOST_REPLAYED_GAMES {
            return Err(OpeningError::TooManyGames { most: MOST_REPLAYED_GAMES });
        }
        for (index, game) in games.iter().enumerate() {
            let error = |name: &str, problem| OpeningError::Replay { game: index + 1, name: name.to_owned(), problem };
            state.new_game();
            for name in game.split(['-', '–']).filter(|name| !name.is_empty()) {
                replay_move(state, name).map_err(|problem| error(name, problem))?;
            }
            if state.game.is_decided(state.machine()) {
                state.game.phase = Phase::Ended;
                state.learn();
            } else if index + 1 < games.len() {
                return Err(error(game, ReplayProblem::Unfinished));
            }
        }
        Ok(())
    }
}

fn replay_move(state: &mut State, name: &str) -> Result<(), ReplayProblem> {
    let (graph, end) = (state.machine().graph(), state.game.line.end());
    match graph.choice_named(end, name) {
        None if state.game.is_over() => {
            state.learn();
            Err(ReplayProblem::AfterTheEnd)
        }
        None => {
            Err(ReplayProblem::Illegal { legal: graph.move_names(end).iter().map(|name| name.to_string()).collect() })
        }
        Some(choice) if !state.game.allows(state.machine(), choice) => Err(ReplayProblem::BeadGone),
        Some(choice) => {
            state.play(choice);
            Ok(())
        }
    }
}
