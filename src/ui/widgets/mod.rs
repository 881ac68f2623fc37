//! Controls and displays that the screens share.

mod button;
mod chart;
mod choice;
mod field;
mod keys;
mod layout;
mod prose;

pub use button::{MAIN_BUTTON, button, file_button, help_button, list_item};
pub use chart::Chart;
pub use choice::choice;
pub use field::{Field, copy_field};
pub use keys::on_key;
pub use layout::{card, region, row, unhurried_card};
pub use prose::{narration, note, picture, prose};
