//! Playing Nim against a person or a machine: games, the score, hints and the review.

mod advice;
mod game;
mod preset;
mod save;
mod series;
mod setup;
#[cfg(test)]
mod tests;

pub use advice::{Group, Hint, Judgement, Review, groups, hinted_move};
pub use game::Game;
pub use preset::Preset;
pub use series::{Action, Series};
pub use setup::{MAX_HEAP, MAX_HEAPS, Opponent, Player, Setup, playable};
