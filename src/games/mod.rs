//! The games that a machine can learn, and the graph of positions that it learns them on.
//!
//! A further game implements [`Game`] and joins [`Rules`].

mod cups;
mod game;
mod graph;
pub mod hexapawn;
mod line;
#[cfg(test)]
pub mod tests;

use std::sync::Arc;

pub use cups::Cups;
pub use game::{Ending, Game, Name, Outcome, Side};
pub use graph::{Graph, NodeId, Stop};
pub use hexapawn::Hexapawn;
pub use line::{Line, Ply};

/// One of the games, with its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Cups(Cups),
    Hexapawn(Hexapawn),
}

impl Rules {
    pub fn graph(self) -> Arc<Graph> {
        Arc::new(match self {
            Self::Cups(cups) => Graph::of(&cups),
            Self::Hexapawn(hexapawn) => Graph::of(&hexapawn),
        })
    }
}
