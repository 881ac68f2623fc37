//! Pooling a class's machines without a server. `docs/class.md` describes the formats.
//!
//! A team's [`HandIn`] travels as a [`code`]. An [`Intake`] finds the codes in whatever text the
//! teacher has and adds them to the [`Roster`], and a [`Merge`] makes one machine of them all. The
//! [`Pool`] is the state of the Class screen.

pub mod code;
mod hand_in;
mod intake;
mod merge;
mod pool;
mod reader;
mod roster;
mod simulation;
#[cfg(test)]
pub mod tests;

pub use hand_in::HandIn;
pub use intake::{Intake, MOST_MEGABYTES, Receipt, Remark};
pub use merge::Merge;
pub use pool::{Merging, Pool};
pub use roster::{MOST_TEAMS, Roster, Team};
