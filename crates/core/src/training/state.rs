use std::sync::Arc;

use super::current_game::{CurrentGame, Phase};
use super::progress::Progress;
use crate::learning::{Machine, Score, Seed};

/// All that undo restores and a save holds. A copy is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// A random number that tells this machine from others that played the same games.
    pub tag: u32,
    pub progress: Arc<Progress>,
    pub game: CurrentGame,
}

impl State {
    pub fn new(progress: Progress, tag: u32) -> Self {
        Self { tag, game: CurrentGame::new(progress.learner.machine().graph()), progress: Arc::new(progress) }
    }

    /// The same random number may also be the seed, so the tag is only derived from it.
    pub fn tag_from(random: u64) -> u32 {
        Seed(random).branch(0).0 as u32
    }

    pub fn machine(&self) -> &Machine {
        self.progress.learner.machine()
    }

    /// A game counts as soon as it has ended, a step before the machine learns from it.
    pub fn score(&self) -> Score {
        let score = self.progress.learner.score();
        if self.game.phase == Phase::Ended {
            score.after(self.game.line.outcome(self.machine().graph()).winner)
        } else {
            score
        }
    }

    pub fn is_untrained(&self) -> bool {
        self.score().games == 0 && self.progress.log.entries().is_empty()
    }

    /// Whether this is the same machine, and has learned from every game that the other has.
    pub fn has_all_games_of(&self, other: &Self) -> bool {
        self.tag == other.tag && self.progress.log.entries().starts_with(other.progress.log.entries())
    }

    /// The games and the beads as the screen shows them: a game that has ended counts before it has taught.
    pub fn shown_progress(&self) -> Progress {
        let mut progress = Progress::clone(&self.progress);
        if self.game.phase == Phase::Ended {
            progress.count_without_learning(&self.game.line);
        }
        progress
    }

    /// Whether the next thing to happen is up to the machine.
    pub fn has_step(&self) -> bool {
        !matches!(self.game.phase, Phase::HumanToMove | Phase::Learned)
    }

    pub fn step(&mut self) {
        let learner = &self.progress.learner;
        match self.game.phase {
            Phase::Ended => self.learn(),
            _ => self.game.step(learner.machine().graph(), |line| learner.draw(line)),
        }
    }

    /// Learns from the game on the table, if it has ended and that is still to do.
    pub fn learn(&mut self) {
        if self.game.phase == Phase::Ended {
            Arc::make_mut(&mut self.progress).learn_from(&self.game.line);
            self.game.phase = Phase::Learned;
        }
    }

    /// A game that has not ended is dropped, and teaches nothing.
    pub fn new_game(&mut self) {
        self.learn();
        self.game = CurrentGame::new(self.machine().graph());
    }

    /// Makes the move of whoever's turn it is.
    pub fn play(&mut self, choice: usize) {
        self.game.play(self.progress.learner.machine().graph(), choice);
    }
}
