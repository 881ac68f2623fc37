//! The mathematics of Nim: nimbers, mex, Grundy values and the solver.

mod convention;
mod grundy;
mod mex;
mod nimber;
mod octal;
mod rules;
#[cfg(any(test, feature = "testing"))]
pub mod samples;
mod solver;
mod take_set;

pub use convention::Convention;
pub use grundy::{GrundySequence, Period};
pub use mex::mex;
pub use nimber::Nimber;
pub use octal::OctalGame;
pub use rules::{Conflict, HeapRule, NimRules};
pub use solver::{Reason, SmallSolution, Solution, Solver, Take, Unsolved};
pub use take_set::TakeSet;
