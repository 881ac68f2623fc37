//! Controls and displays that the screens share.

mod button;
mod card;
mod chart;
mod choice;
mod field;
mod paint;
mod prose;

pub use button::{Button, FileButton, HelpButton};
pub use card::Card;
pub use chart::{Chart, DataTable};
pub use choice::choice;
pub use field::{CopyField, Field};
pub use prose::{Narration, Picture, Prose};

/// A `class` attribute with the names whose condition holds.
pub fn classes(names: &[(&str, bool)]) -> String {
    names.iter().filter(|(_, holds)| *holds).map(|(name, _)| *name).collect::<Vec<_>>().join(" ")
}
