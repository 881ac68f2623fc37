//! What several screens say and show about a bead machine.

mod shown_box;
mod token;
mod verdict;
mod words;

pub use shown_box::{ShownBox, Theory, in_reading_order};
pub use token::{Bead, Judgement, Token};
pub use verdict::Verdict;
pub use words::Words;
