//! Controls and displays that the screens share.

mod button;
mod card;
mod chart;
mod choice;
mod field;
mod paint;
mod prose;

pub use button::{button, file_button, help_button, list_item};
pub use card::card;
pub use chart::Chart;
pub use choice::choice;
pub use field::{Field, copy_field};
pub use prose::{narration, note, picture, prose};
