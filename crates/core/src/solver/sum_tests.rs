//! Sums of games, against a search of whole positions that knows no Grundy value.

use std::collections::{BTreeSet, HashMap};

use num_bigint::BigUint;

use super::parse_rules;
use crate::theory::samples::Samples;
use crate::theory::{Conflict, Convention, NimRules, SmallSolution, Solver, Unsolved};

/// Each rule as a link spells it, and as the digits of its octal code from "take 0" on.
const RULES: [(&str, &str); 10] = [
    ("any", "0333333333333"),
    ("1,2", "033"),
    ("1,3,4", "03033"),
    (".77", "077"),
    (".137", "0137"),
    (".07", "007"),
    (".6", "06"),
    (".12", "012"),
    ("4.72", "472"),
    ("4.0", "4"),
];

/// A heap's place in [`RULES`], and its size.
type Heap = (usize, u16);

/// The amount taken, and the two heaps left, the smaller first.
fn options((rule, size): Heap) -> Vec<(u16, u16, u16)> {
    let all = (0..=size)
        .flat_map(|amount| (0..=(size - amount) / 2).map(move |small| (amount, small, size - amount - small)));
    let digit = |amount: u16| RULES[rule].1.as_bytes().get(usize::from(amount)).map_or(0, |digit| digit - b'0');
    all.filter(|&(amount, small, large)| digit(amount) >> (u8::from(small > 0) + u8::from(large > 0)) & 1 == 1)
        .collect()
}

fn winning_moves(heaps: &[Heap], known: &mut HashMap<Vec<Heap>, bool>) -> BTreeSet<(usize, u16, u16)> {
    let mut moves = BTreeSet::new();
    for (index, &heap) in heaps.iter().enumerate() {
        for (amount, small, large) in options(heap) {
            let mut after = [&heaps[..index], &heaps[index + 1..], &[(heap.0, small), (heap.0, large)]].concat();
            after.retain(|&(_, size)| size > 0);
            after.sort_unstable();
            if !known.contains_key(&after) {
                let wins = !winning_moves(&after, known).is_empty();
                known.insert(after.clone(), wins);
            }
            moves.extend((!known[&after]).then_some((index, amount, small)));
        }
    }
    moves
}

fn rules(text: &str, convention: Convention) -> NimRules {
    NimRules::new(parse_rules(text).unwrap(), convention)
}

#[test]
fn sums_have_exactly_the_winning_moves_that_a_search_finds() {
    let (mut samples, mut known) = (Samples::new(16), HashMap::new());
    for (count, largest) in [(1, 12), (2, 9), (3, 7), (4, 5)].repeat(150) {
        let heaps: Vec<Heap> =
            (0..count).map(|_| (samples.below(10) as usize, samples.below(largest + 1) as u16)).collect();
        let text = heaps.iter().map(|&(rule, _)| RULES[rule].0).collect::<Vec<_>>().join(";");
        let sizes: Vec<u16> = heaps.iter().map(|&(_, size)| size).collect();
        let solution = SmallSolution::of(&sizes, &rules(&text, Convention::Normal));
        let (found, expected) = (solution.winning_moves, winning_moves(&heaps, &mut known));
        assert_eq!(solution.winning, !expected.is_empty(), "{text} {sizes:?}");
        assert!(found.iter().map(|take| (take.heap, take.amount, take.split)).eq(expected), "{text} {sizes:?}");
    }
}

fn solve(heaps: &[u64], text: &str, convention: Convention) -> Result<bool, Unsolved> {
    let mut solver = Solver::new(rules(text, convention));
    solver.advance(usize::MAX);
    solver.solve(&heaps.iter().map(|&size| BigUint::from(size)).collect::<Vec<_>>()).map(|solution| solution.winning)
}

#[test]
fn what_has_no_theory_or_too_many_moves_is_refused() {
    let (normal, misere) = (Convention::Normal, Convention::Misere);
    for text in [".77", "1,2;any"] {
        assert_eq!(solve(&[3, 4], text, misere), Err(Unsolved::Conflict(Conflict::Misere)));
    }
    assert_eq!(solve(&[4, 0], ".333;1,2,3", misere), Ok(true));
    assert_eq!(solve(&[3], "1;2", normal), Err(Unsolved::Conflict(Conflict::Count { rules: 2, heaps: 1 })));
    assert_eq!(solve(&[5_000, 5_000], ".77", normal), Ok(false));
    assert_eq!(solve(&[5_000, 5_001], ".77", normal), Err(Unsolved::TooManyToSplit));
    // Taking 1 but never the last piece loses from every odd size.
    assert_eq!(solve(&[u64::MAX, 0], ".2;.77", normal), Ok(false));
}
