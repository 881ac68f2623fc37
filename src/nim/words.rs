//! Words for Nim's rules, numbers and mistakes, which the other Nim screens use too.

use nimlab_core::solver::{BadHeap, HeapError, MAX_DIGITS, MAX_HEAPS, SolverForm, SolverStatus};
use nimlab_core::theory::{Convention, NimRules, Period, Solver, TakeSet, Unsolved};
use num_bigint::BigUint;

use crate::text::Text;

/// The rules in a line.
pub fn rules(rules: NimRules, heaps: usize, text: &Text) -> String {
    let t = text.solver;
    let taking = match rules.takes {
        Some(takes) => t.take_these(amounts(takes, text), heaps),
        None => t.take_any(heaps),
    };
    // Unless 1 may be taken, a game can end with pieces left.
    let ending = match (rules.convention, rules.least_take()) {
        (Convention::Normal, 1) => t.last_wins_rule(),
        (Convention::Misere, 1) => t.last_loses_rule(),
        (Convention::Normal, _) => t.stuck_loses_rule(),
        (Convention::Misere, _) => t.stuck_wins_rule(),
    };
    format!("{taking} {ending}")
}

/// `1, 3 or 4`, or `1 to 20`.
pub fn amounts(takes: TakeSet, t: &Text) -> String {
    let amounts: Vec<String> = takes.amounts().map(|amount| amount.to_string()).collect();
    let is_long_run = takes.count() > 3 && takes.count() == takes.largest();
    if is_long_run { t.solver.one_to(takes.largest()) } else { t.one_of(&amounts) }
}

/// `Nim-sum: 3 ⊕ 4 ⊕ 5 = **2**.` The terms are left out unless there are several.
pub fn nim_sum(terms: &str, sum: &str, t: &Text) -> String {
    t.solver.nim_sum_is(if terms.contains('⊕') { format!("{terms} = **{sum}**") } else { format!("**{sum}**") })
}

pub fn period(Period { start, length }: Period, t: &Text) -> String {
    t.solver.period(length, start)
}

/// The first and last digits of a long number.
pub fn abbreviated(number: &BigUint) -> String {
    let digits = number.to_string();
    if digits.len() <= 12 { digits } else { format!("{}…{}", &digits[..4], &digits[digits.len() - 4..]) }
}

/// Why the form has no answer, unless it only needs more time.
pub fn problem(form: &SolverForm, t: &Text) -> Option<String> {
    match form.status() {
        SolverStatus::Solved(_) | SolverStatus::Unsolved(Unsolved::NotYet) => None,
        SolverStatus::Unsolved(Unsolved::NoPeriod { heap }) => Some(t.solver.no_period(heap + 1, Solver::LAST_HEAP)),
        SolverStatus::BadHeap(bad) => Some(bad_heap(bad, t)),
        SolverStatus::BadTakes => Some(bad_takes(t)),
    }
}

pub fn bad_takes(t: &Text) -> String {
    t.solver.bad_takes(TakeSet::MAX_AMOUNT)
}

pub fn bad_heap(BadHeap { heap, error }: BadHeap, t: &Text) -> String {
    format!("{}: {}", t.solver.heap(heap + 1), heap_error(error, t))
}

pub fn heap_error(error: HeapError, t: &Text) -> String {
    let t = t.solver;
    let message = match error {
        HeapError::Negative => t.negative(),
        HeapError::Fraction => t.fraction(),
        HeapError::NotANumber => t.not_a_number(),
        HeapError::SeveralNumbers => t.several_numbers(),
        HeapError::Ambiguous => t.ambiguous(),
        HeapError::TooManyDigits => return t.too_many_digits(MAX_DIGITS),
        HeapError::TooManyHeaps => return t.too_many_heaps(MAX_HEAPS),
    };
    message.to_owned()
}
