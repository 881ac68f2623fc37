//! Pooling a class's machines without a server. `docs/class.md` describes the formats.
//!
//! A team's [`HandIn`] travels as a [`code`]. An [`Intake`] finds the codes in whatever text the
//! teacher has and adds them to the [`ClassList`], and a [`Merge`] makes one machine of them all. The
//! [`Classroom`] is the state of the Class screen.

pub mod code;
mod hand_in;
mod intake;
mod list;
mod merge;
mod reader;
mod removals;
mod simulation;
mod state;
#[cfg(test)]
mod tests;

pub use hand_in::HandIn;
pub use intake::{Intake, MOST_MEGABYTES, Receipt, Remark};
pub use list::{ClassList, MOST_TEAMS, Team};
pub use merge::Merge;
pub use removals::Removals;
pub use state::{Classroom, Merging};
