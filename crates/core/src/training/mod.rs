//! Training one machine, at any game.
//!
//! A [`Session`] takes [`Action`]s and shows a [`Scene`]. Narration, animation, undo and saving all
//! follow from its state, so no timer or click handler holds a rule.

mod begin;
mod blame;
mod current_game;
mod curve;
mod history;
mod kept;
mod log;
mod opening;
mod pace;
mod playback;
mod progress;
mod retrace;
mod run;
pub mod save;
mod session;
mod setup;
mod state;
#[cfg(test)]
mod tests;

pub use begin::{OpeningError, ReplayProblem};
pub use blame::Excuse;
pub use current_game::Phase;
pub use curve::CurvePoint;
pub use kept::KeptSession;
pub use opening::{MOST_GAMES_IN_A_RUN, Opening};
pub use pace::Pace;
pub use playback::{Scene, Showing};
pub use progress::Progress;
pub use session::{Action, News, Session, Stride};
pub use setup::Setup;
pub use state::State;
