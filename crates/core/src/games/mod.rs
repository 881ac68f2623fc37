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

use std::cell::RefCell;
use std::sync::{Arc, Weak};

pub use cups::Cups;
pub use game::{Ending, Game, Name, Outcome, Side};
pub use graph::{Graph, NodeId, Step};
pub use hexapawn::Hexapawn;
pub use line::{Line, Ply};

/// One of the games, with its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Cups(Cups),
    Hexapawn(Hexapawn),
}

impl Rules {
    /// A big board takes time and memory, so a game is expanded only if nobody holds its graph.
    pub fn graph(self) -> Arc<Graph> {
        thread_local! {
            static IN_USE: RefCell<Vec<(Rules, Weak<Graph>)>> = RefCell::default();
        }
        IN_USE.with_borrow_mut(|in_use| {
            in_use.retain(|(_, graph)| graph.strong_count() > 0);
            let known = in_use.iter().find(|(rules, _)| *rules == self).and_then(|(_, graph)| graph.upgrade());
            known.unwrap_or_else(|| {
                let graph = Arc::new(self.expand());
                in_use.push((self, Arc::downgrade(&graph)));
                graph
            })
        })
    }

    fn expand(self) -> Graph {
        match self {
            Self::Cups(cups) => Graph::of(&cups),
            Self::Hexapawn(hexapawn) => Graph::of(&hexapawn),
        }
    }
}
