//! Cups that write: each coin is a next word.

mod cups;
mod notes;
mod sentence;
#[cfg(test)]
mod tests;
mod writer;

pub use cups::{Coin, Cup, END, Memory, START, WordCups};
pub use notes::WordNotes;
pub use sentence::{MOST_CHARACTERS, Sentence, Word, fits};
pub use writer::{Draft, MOST_WORDS, Pull, Thumb, Writer};
