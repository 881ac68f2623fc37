use nimlab_core::learning::{Machine, Seed};

use crate::machine::Words;

/// What the sheets of one game are made from.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub words: Words,
    /// Untrained.
    pub machine: &'a Machine,
    pub seed: Seed,
}
