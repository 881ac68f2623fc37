//! The bead machine: its rules, its trainers and the proofs about it.

mod dice;

pub use dice::{Dice, Seed};
