//! Fast-forward, in pieces small enough to leave the page responsive.

use super::log::Entry;
use super::progress::Progress;
use crate::learning::{Machine, Score, Trainer};

/// This many games of a run each get a log entry and a point on the curve.
pub const DETAILED_GAMES: u64 = 1_000;
/// The rest share one entry, and get about this many points each time the run doubles.
const POINTS_PER_DOUBLING: u64 = 64;

#[derive(Clone, Debug)]
pub struct Run {
    trainer: Trainer,
    pub games: u64,
    pub score_before: Score,
    played: u64,
    /// The machine after the last detailed game.
    summary_base: Option<Machine>,
    changed_since_point: bool,
}

impl Run {
    pub fn new(games: u64, trainer: Trainer, progress: &Progress) -> Self {
        let score_before = progress.learner.score();
        Self { trainer, games, score_before, played: 0, summary_base: None, changed_since_point: false }
    }

    pub fn played(&self) -> u64 {
        self.played
    }

    /// Plays for about a millisecond at most.
    pub fn advance(&mut self, progress: &mut Progress) {
        if self.played < DETAILED_GAMES {
            progress.train_once(self.trainer);
            self.played += 1;
            return;
        }
        self.summary_base.get_or_insert_with(|| progress.learner.machine().clone());
        let stride = self.played.next_power_of_two() / (2 * POINTS_PER_DOUBLING);
        let to_checkpoint = stride - self.played % stride;
        let batch = to_checkpoint.min(self.games - self.played).min(progress.learner.games_per_moment(self.trainer));
        self.changed_since_point |= progress.learner.train(self.trainer, batch);
        self.played += batch;
        if batch == to_checkpoint {
            progress.mark_curve(std::mem::take(&mut self.changed_since_point));
        }
    }

    /// Completes the record, whether or not all games were played.
    pub fn close(self, progress: &mut Progress) {
        progress.mark_curve(self.changed_since_point);
        if let Some(base) = self.summary_base {
            let machine = progress.learner.machine();
            progress.log.push(Entry::summary(progress.learner.score(), machine.changes_since(&base)), machine);
        }
    }
}
