use super::curve::{Curve, CurvePoint};
use super::log::{Entry, Log};
use crate::games::{Line, Winner};
use crate::learning::{Change, Learner, Machine, Score, Seed, Trainer};

/// A learner with the record of how it got there.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub learner: Learner,
    pub curve: Curve,
    pub log: Log,
}

impl Progress {
    /// No games yet. The machine may already differ from a new one, as a class's merged machine does.
    pub fn new(machine: Machine, seed: Seed) -> Self {
        let curve = Curve::starting_at(CurvePoint::of(&machine, Score::default()));
        Self { learner: Learner::new(machine, seed), curve, log: Log::default() }.summarised(seed)
    }

    /// The same beads and curve, with other dice and with one summary for a log.
    pub fn summarised(&self, seed: Seed) -> Self {
        let (machine, score) = (self.learner.machine(), self.learner.score());
        let changes = machine.changes_since(&machine.untrained());
        let mut log = Log::default();
        if score.games > 0 || !changes.is_empty() {
            log.push(Entry::summary(score, changes), machine);
        }
        let learner = Learner::resume(machine.clone(), seed, score, self.learner.flawless_after().unwrap_or(0));
        Self { learner, curve: self.curve.clone(), log }
    }

    /// How many of the latest games a person has played without winning one.
    pub fn games_without_a_win(&self) -> usize {
        let graph = self.learner.machine().graph();
        let by_hand =
            self.log.entries().iter().rev().map_while(|entry| entry.line.as_ref().filter(|_| entry.trainer.is_none()));
        by_hand.take_while(|line| line.outcome(graph).winner != Winner::Human).count()
    }

    /// Learns from a game that a person played.
    pub fn learn_from(&mut self, line: &Line) {
        let mut changes = Vec::new();
        self.learner.finish(line, |change| changes.push(change));
        self.record_game(line.clone(), None, changes);
    }

    pub(super) fn count_without_learning(&mut self, line: &Line) {
        let machine = self.learner.machine();
        let score = self.learner.score().after(line.outcome(machine.graph()).winner);
        self.learner = self.learner.with(machine.clone(), score);
        self.record_game(line.clone(), None, Vec::new());
    }

    /// With that game's moves. `None` unless a person played the last game.
    pub(super) fn before_last_game_by_hand(&self) -> Option<(Self, Line)> {
        let (mut earlier, machine) = (self.clone(), self.learner.machine());
        let line = earlier.log.pop().filter(|last| last.trainer.is_none())?.line.clone()?;
        earlier.curve.pop();
        let last = earlier.log.entries().len().checked_sub(1);
        let machine = last.map_or_else(|| machine.untrained(), |last| earlier.log.machine_after(last, machine));
        earlier.learner =
            self.learner.with(machine, last.map_or(Score::default(), |last| earlier.log.entries()[last].score));
        Some((earlier, line))
    }

    pub fn train_once(&mut self, trainer: Trainer) {
        let (line, changes) = self.learner.train_once(trainer);
        self.record_game(line, Some(trainer), changes);
    }

    fn record_game(&mut self, line: Line, trainer: Option<Trainer>, changes: Vec<Change>) {
        self.mark_curve(!changes.is_empty());
        self.log
            .push(Entry { score: self.learner.score(), changes, line: Some(line), trainer }, self.learner.machine());
    }

    /// Adds the present state to the curve, unless it is there.
    pub fn mark_curve(&mut self, beads_changed: bool) {
        let (last, score) = (self.curve.last(), self.learner.score());
        if score != last.score {
            let machine = self.learner.machine();
            self.curve.push(if beads_changed { CurvePoint::of(machine, score) } else { CurvePoint { score, ..last } });
        }
    }
}
