//! What the lessons say and show, for the pupils, the projector, the plan and the class's results.

mod pictures;
mod script;

pub use pictures::{cover, picture};
pub use script::{Script, letter};
