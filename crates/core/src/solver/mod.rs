//! The solver's form: a position as it is typed, and its solution.

mod form;
mod heap_text;
mod position;
#[cfg(test)]
mod tests;

pub use form::{Edit, MAX_FIELDS, SolverForm, SolverStatus};
pub use heap_text::{BadHeap, HeapError, MAX_DIGITS, MAX_HEAPS, parse_list};
pub use position::{EXAMPLES, Position, comma_list, parse_linked_heaps, parse_takes, read_rules, with_rules};
