//! A made-up class, for a teacher to rehearse with.

use super::HandIn;
use crate::learning::{Learner, Machine, Seed, Trainer};
use crate::training::Setup;

const PAIRS: u64 = 15;
const GAMES: usize = 10;

/// Each pair trains its own copy of `start`. Their skill is modest: they play about every other game
/// well, and the rest at random.
pub fn simulate_round(setup: Setup, start: &Machine, seed: Seed) -> Vec<HandIn> {
    let simulate_pair = |pair: u64| {
        let mut dice = seed.dice(pair);
        let mut learner = Learner::new(start.clone(), seed.branch(pair));
        let play = |_| {
            let trainer = if dice.below(2) == 0 { Trainer::Perfect } else { Trainer::Random };
            learner.train_once(trainer).0.outcome(start.graph()).winner
        };
        let winners = (0..GAMES).map(play).collect();
        HandIn::new(setup, dice.below(1 << HandIn::TAG_BITS) as u32, winners, learner.score(), learner.machine())
    };
    (0..PAIRS).map(simulate_pair).collect()
}
