//! The mathematics of Nim: nimbers, mex, Grundy values and the solver.

mod convention;
mod take_set;

pub use convention::Convention;
pub use take_set::TakeSet;
