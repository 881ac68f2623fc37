//! Controls and displays that the screens share. None of them knows a screen.

mod button;
mod canvas;
mod card;
mod chart;
mod choice;
mod clearing;
pub mod deliver;
mod dialog;
pub mod emblems;
mod field;
mod file_button;
mod help;
mod keyed;
mod keys;
mod number_field;
pub mod pawn;
mod picture;
mod prose;
pub mod share;
mod table;

pub use button::{Button, ListButton};
pub use canvas::Canvas;
pub use card::{Card, DeferredCard, Region, Tools};
pub use chart::Chart;
pub use choice::Choice;
pub use clearing::ClearButton;
pub use dialog::{DialogHost, Dialogs, use_dialogs};
pub use field::{CopyField, Field};
pub use file_button::FileButton;
pub use help::HelpButton;
pub use keyed::Keyed;
pub use keys::on_key;
pub use number_field::NumberField;
pub use picture::Picture;
pub use prose::{LiveText, Narration, Prose, Sentence};
pub use table::DataTable;
