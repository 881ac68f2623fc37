//! Nim positions in which to find the winning move.

use crate::learning::Seed;
use crate::theory::{NimRules, SmallSolution};

/// From easy to hard: how many heaps, and the largest size.
const LEVELS: [(usize, u16); 9] = [(2, 5), (2, 9), (3, 4), (3, 6), (3, 7), (3, 9), (4, 7), (4, 9), (4, 10)];
/// One position in twenty or more suits, so this is never reached in practice.
const MOST_TRIES: usize = 2_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub heaps: Vec<u16>,
    pub solution: SmallSolution,
}

impl Puzzle {
    pub fn new(heaps: &[u16]) -> Self {
        Self { heaps: heaps.to_vec(), solution: SmallSolution::of(heaps, &NimRules::NORMAL) }
    }
}

/// Nine different positions. Two have no winning move, so that pupils must check and not guess.
pub fn puzzles(seed: Seed) -> Vec<Puzzle> {
    let mut dice = seed.dice(0);
    let lost = [1 + dice.index(4), 5 + dice.index(4)];
    let mut puzzles: Vec<Puzzle> = Vec::new();
    for (number, (count, largest)) in LEVELS.into_iter().enumerate() {
        let mut candidates = (0..MOST_TRIES)
            .map(|_| Puzzle::new(&(0..count).map(|_| 1 + dice.index(largest.into()) as u16).collect::<Vec<_>>()));
        let suits = |puzzle: &Puzzle| puzzle.solution.winning != lost.contains(&number) && !puzzles.contains(puzzle);
        let found = candidates.find(suits);
        puzzles.extend(found);
    }
    puzzles
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_seed_gives_nine_puzzles_of_which_two_are_lost() {
        let nim_sum = |heaps: &[u16]| heaps.iter().fold(0, |sum, heap| sum ^ heap);
        for seed in 0..200 {
            let puzzles = puzzles(Seed(seed));
            assert_eq!(puzzles.len(), 9);
            assert_eq!(puzzles.iter().filter(|puzzle| nim_sum(&puzzle.heaps) == 0).count(), 2);
            for Puzzle { heaps, solution } in puzzles {
                let winning_heaps = heaps.iter().filter(|&&heap| heap ^ nim_sum(&heaps) < heap).count();
                assert_eq!(solution.winning_moves.len(), winning_heaps);
            }
        }
    }
}
