//! Machines as text: a packed state for links, and around it a JSON record for browser saves and
//! files. `docs/formats.md` describes both.

mod error;
mod numbers;
mod packed;
mod record;
mod slot;
#[cfg(test)]
mod tests;

pub use error::SaveError;
pub use packed::{pack, unpack};
pub use record::{MOST_MEGABYTES, Record};
pub use slot::Slot;

use super::{Progress, Setup, State};
use crate::learning::Seed;
use crate::links::Link;

/// A link to the machine with its score and curve, but without its log, dice or tag.
pub fn share_link(setup: Setup, progress: &Progress) -> Link {
    setup.link().with("machine", pack(setup, &State::new(progress.summarised(Seed(0)), 0)))
}
