//! The games that a machine can learn, and the graph of positions that it learns them on.
//!
//! A further game implements [`Game`] and joins [`Rules`].

mod cups;
mod game;
mod graph;
pub mod hexapawn;
mod line;
mod node;
pub mod noughts;
mod skeleton;
#[cfg(test)]
pub mod tests;

use std::cell::RefCell;
use std::sync::{Arc, Weak};

pub use cups::Cups;
pub use game::{Ending, Game, Name, Outcome, Side, Winner};
pub use graph::Graph;
pub use hexapawn::Hexapawn;
pub use line::{Line, Ply};
pub use node::{NodeId, Step};
pub use noughts::Noughts;

/// One of the games, with its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Cups(Cups),
    Hexapawn(Hexapawn),
    Noughts(Noughts),
}

thread_local! {
    /// A big board takes time and memory, so a game is expanded only if nobody holds its graph.
    static IN_USE: RefCell<Vec<(Rules, Weak<Graph>)>> = RefCell::default();
}

impl Rules {
    /// The same as [`Graph::can_tie`], without expanding the game.
    pub fn can_tie(self) -> bool {
        match self {
            Self::Cups(_) | Self::Hexapawn(_) => false,
            Self::Noughts(_) => true,
        }
    }

    pub fn graph(self) -> Arc<Graph> {
        let mut expansion = self.expansion();
        loop {
            if let Some(graph) = expansion() {
                return graph;
            }
        }
    }

    /// [`Self::graph`] in small steps, as [`Graph::expansion`] takes them.
    pub fn expansion(self) -> impl FnMut() -> Option<Arc<Graph>> {
        let mut expansion: Box<dyn FnMut() -> Option<Graph>> = match self {
            Self::Cups(cups) => Box::new(Graph::expansion(cups)),
            Self::Hexapawn(hexapawn) => Box::new(Graph::expansion(hexapawn)),
            Self::Noughts(noughts) => Box::new(Graph::expansion(noughts)),
        };
        move || {
            IN_USE.with_borrow_mut(|in_use| {
                in_use.retain(|(_, graph)| graph.strong_count() > 0);
                let known = in_use.iter().find(|(rules, _)| *rules == self).and_then(|(_, graph)| graph.upgrade());
                known.or_else(|| expansion().map(Arc::new).inspect(|graph| in_use.push((self, Arc::downgrade(graph)))))
            })
        }
    }
}
