use std::collections::HashMap;

use num_bigint::BigUint;

use super::{Reason, SmallSolution, Solution, Solver, Take, Unsolved};
use crate::theory::samples::Samples;
use crate::theory::{Convention, NimRules, TakeSet};

const CONVENTIONS: [Convention; 2] = [Convention::Normal, Convention::Misere];

fn taking(amounts: &[u32], convention: Convention) -> NimRules {
    NimRules::taking(TakeSet::new(amounts), convention)
}

fn solve(heaps: &[BigUint], rules: NimRules) -> Result<Solution, Unsolved> {
    let mut solver = Solver::new(rules);
    solver.advance(usize::MAX);
    solver.solve(heaps)
}

/// Searches the game tree, knowing nothing of nim-sums.
struct BruteForce {
    rules: NimRules,
    known: HashMap<Vec<u16>, bool>,
}

impl BruteForce {
    fn new(rules: NimRules) -> Self {
        Self { rules, known: HashMap::new() }
    }

    fn moves(&self, heaps: &[u16]) -> Vec<Take> {
        let all = heaps.iter().enumerate();
        all.flat_map(|(heap, &size)| (1..=size).map(move |amount| Take::new(heap, amount)))
            .filter(|take| self.rules.takes().is_none_or(|takes| takes.contains(take.amount.into())))
            .collect()
    }

    fn move_wins(&mut self, heaps: &[u16], take: Take) -> bool {
        let mut after = heaps.to_vec();
        after[take.heap] -= take.amount;
        after.sort_unstable();
        !self.wins(&after)
    }

    fn wins(&mut self, heaps: &[u16]) -> bool {
        if let Some(&wins) = self.known.get(heaps) {
            return wins;
        }
        let moves = self.moves(heaps);
        let wins = moves.iter().any(|&take| self.move_wins(heaps, take))
            || moves.is_empty() && self.rules.convention.stuck_player_wins();
        self.known.insert(heaps.to_vec(), wins);
        wins
    }

    fn check(&mut self, heaps: &[u16]) {
        let mut winning_moves = self.moves(heaps);
        winning_moves.retain(|&take| self.move_wins(heaps, take));
        let solution = SmallSolution::of(heaps, &self.rules);
        let expected = (self.wins(heaps), winning_moves);
        assert_eq!((solution.winning, solution.winning_moves), expected, "{heaps:?} {:?}", self.rules);
    }
}

#[test]
fn nim_equals_brute_force_on_up_to_four_heaps_of_seven() {
    for rules in [NimRules::NORMAL, NimRules::MISERE] {
        let mut search = BruteForce::new(rules);
        for count in 0..=4 {
            for code in 0..1_u16 << (3 * count) {
                search.check(&(0..count).map(|heap| code >> (3 * heap) & 7).collect::<Vec<_>>());
            }
        }
    }
}

#[test]
fn every_take_set_up_to_six_equals_brute_force() {
    for (bits, convention) in (1..64).flat_map(|bits| CONVENTIONS.map(|ending| (bits, ending))) {
        let amounts: Vec<u32> = (1..=6).filter(|amount| bits >> (amount - 1) & 1 == 1).collect();
        let mut search = BruteForce::new(taking(&amounts, convention));
        for a in 0..14 {
            for b in 0..=a {
                (0..=b).for_each(|c| search.check(&[b, a, c]));
            }
        }
    }
}

#[test]
fn random_take_sets_equal_brute_force_on_larger_positions() {
    let mut samples = Samples::new(5);
    for (count, size, largest_take) in [(1, 900, 100), (2, 120, 40), (3, 30, 15), (6, 9, 7)] {
        for convention in CONVENTIONS.repeat(10) {
            let amounts: Vec<u32> = (0..=samples.below(5)).map(|_| 1 + samples.below(largest_take)).collect();
            let mut search = BruteForce::new(taking(&amounts, convention));
            for _ in 0..20 {
                search.check(&(0..count).map(|_| samples.below(size + 1) as u16).collect::<Vec<_>>());
            }
        }
    }
}

#[test]
fn known_positions_have_their_known_moves() {
    let moves = |heaps: &[u16], rules: &NimRules| -> Vec<(usize, u16)> {
        let moves = SmallSolution::of(heaps, rules).winning_moves;
        moves.iter().map(|take| (take.heap + 1, heaps[take.heap] - take.amount)).collect()
    };
    let (normal, misere) = (&NimRules::NORMAL, &NimRules::MISERE);
    assert_eq!(moves(&[3, 4, 5], normal), [(1, 1)]);
    assert_eq!(moves(&[7, 7], normal), []);
    assert_eq!(moves(&[2, 2, 5], normal), [(3, 0)]);
    assert_eq!(moves(&[1, 1, 1], misere), []);
    assert_eq!(moves(&[1, 1, 4], misere), [(3, 1)]);
    assert_eq!(moves(&[2], misere), [(1, 1)]);
    assert_eq!(moves(&[1, 1], misere), [(1, 0), (2, 0)]);
    assert_eq!(moves(&[2, 3, 4], normal), [(3, 1)]);
    assert_eq!(moves(&[0, 3, 0, 1], normal), [(2, 1)]);
    assert_eq!(moves(&[4], &taking(&[2, 3], Convention::Normal)), [(1, 1)]);
    assert_eq!(moves(&[10], &NimRules::CUPS), [(1, 9)]);
    // POJ 2975.
    assert_eq!(moves(&[7, 11, 13], normal), [(1, 6), (2, 10), (3, 12)]);
    // CSES 1098.
    let one_to_three = taking(&[1, 2, 3], Convention::Normal);
    assert_eq!(moves(&[5, 7, 2, 5], &one_to_three), [(1, 4), (2, 6), (4, 4)]);
}

#[test]
fn names_the_rule_that_decides() {
    let reason = |heaps: [u32; 2], rules| solve(&heaps.map(BigUint::from), rules).unwrap().reason;
    assert_eq!(reason([1, 1], NimRules::NORMAL), Reason::NimSum);
    assert_eq!(reason([2, 3], NimRules::MISERE), Reason::NimSum);
    assert_eq!(reason([1, 3], NimRules::MISERE), Reason::MisereLastLargeHeap);
    assert_eq!(reason([1, 1], NimRules::MISERE), Reason::MisereOnlyOnes);
    assert_eq!(reason([1, 1], taking(&[2], Convention::Misere)), Reason::GameOver);
}

#[test]
fn huge_heaps_are_exact() {
    let huge = BigUint::from(10_u32).pow(199);
    let solution = solve(&[huge.clone(), &huge + 5_u32], NimRules::NORMAL).unwrap();
    assert_eq!(solution.winning_moves, [Take::new(1, 5_u32.into())]);

    // The cups game is lost at one more than a multiple of 4.
    let solution = solve(&[huge], NimRules::CUPS).unwrap();
    assert_eq!(solution.winning_moves, [Take::new(0, 3_u32.into())]);
}

#[test]
fn a_heap_behaves_like_one_a_huge_number_of_periods_smaller() {
    // The period is 3, from heap 8.
    let rules = taking(&[2, 4, 7], Convention::Normal);
    let shift = BigUint::from(10_u32).pow(150) * 3_u32;
    for size in 20..60_u32 {
        let [small, huge] = [size.into(), &shift + size].map(|heap| solve(&[heap, 6_u32.into()], rules.clone()));
        assert_eq!(small, huge);
    }
}

#[test]
fn without_a_period_it_answers_up_to_the_last_heap_and_no_further() {
    let mut solver = Solver::new(taking(&[17, 33, 58, 74, 91], Convention::Normal));
    let [last, beyond] = [Solver::LAST_HEAP, Solver::LAST_HEAP + 1].map(BigUint::from);
    let within = [last.clone()];
    assert_eq!(solver.solve(&within), Err(Unsolved::NotYet));
    solver.advance(usize::MAX);
    assert!(solver.solve(&within).is_ok());
    assert_eq!(solver.solve(&[last, beyond]), Err(Unsolved::NoPeriod { heap: 1 }));
}
