//! What several screens say and show about a bead machine.

mod setup_form;
mod shown_box;
mod token;
mod verdict;
mod words;

pub use setup_form::{GameChoice, SetupForm, TrainerChoice};
pub use shown_box::{ShownBox, Theory, in_reading_order};
pub use token::{Bead, Judgement, Token};
pub use verdict::Verdict;
pub use words::Words;
