//! What several screens say and show about Nim.

mod binary;
mod binary_view;
mod ending_choice;
pub mod words;

pub use binary::{BITS_PER_PAGE, BinaryTable};
pub use binary_view::BinaryColumns;
pub use ending_choice::EndingChoice;
