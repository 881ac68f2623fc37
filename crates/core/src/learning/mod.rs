//! The bead machine: its rules, its trainers and the proofs about it.
//!
//! Coins and beads are one thing here, and so are cups and boxes. Nothing in this module knows which
//! game a graph came from.

mod coach;
mod dice;
pub mod experiment;
mod learner;
mod machine;
pub mod proof;
mod rule;
#[cfg(test)]
mod tests;
mod trainer;

pub use coach::Coach;
pub use dice::{Dice, Seed};
pub use learner::{Learner, Score};
pub use machine::{Change, Machine};
pub use rule::{Rewards, Rule};
pub use trainer::Trainer;
