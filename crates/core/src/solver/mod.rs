//! The solver's form: a position as it is typed, and its solution.

mod form;
mod heap_text;
mod position;
mod rule_text;
#[cfg(test)]
mod sum_tests;
#[cfg(test)]
mod tests;

pub use form::{Edit, MAX_FIELDS, SolverForm, SolverStatus};
pub use heap_text::{BadHeap, HeapError, MAX_DIGITS, MAX_HEAPS, comma_list, parse_list};
pub use position::{Position, parse_linked_heaps, three_games};
pub use rule_text::{parse_rules, parse_takes, read_rules, rules_text, with_rules};
