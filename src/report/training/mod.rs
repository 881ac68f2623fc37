//! What there is to say about a machine in training: on screen, in files and to a host page.

mod boxes;
mod chart;
pub mod export;
pub mod message;
pub mod narration;
#[cfg(test)]
mod tests;
mod verdict;
mod words;

pub use boxes::{BoxView, Theory, in_reading_order, whole_machine};
pub use chart::{Measure, chart, game_at};
pub use verdict::Verdict;
pub use words::Words;
