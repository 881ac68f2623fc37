//! The paper kit and the worksheets, as data. Drawings here are in millimetres.

mod cups;
mod cut_outs;
mod exercise;
mod hexapawn;
mod matchboxes;
mod nim;
mod noughts;
mod pages;
mod part;
mod score;
mod source;
#[cfg(test)]
mod tests;

pub use pages::{Page, pages, sheet_name};
pub use part::Part;
