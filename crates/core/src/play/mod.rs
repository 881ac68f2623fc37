//! Playing Nim against a person or a machine: games, the score, hints and the review.

mod advice;
mod game;
mod preset;
mod save;
mod series;
mod setup;
#[cfg(test)]
mod tests;

pub use advice::{Group, Hint, MoveQuality, Review, groups, hinted_move};
pub use game::NimGame;
pub use preset::Preset;
pub use series::{Series, SeriesAction};
pub use setup::{MAX_HEAP, MAX_HEAPS, NimSetup, Opponent, Player, playable};
