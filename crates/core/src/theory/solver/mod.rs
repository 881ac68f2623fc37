//! Who wins a position of Nim, and by which moves.
//!
//! Each heap is replaced by its value: its size, or its Grundy value under a take set. Normal play
//! is lost when the nim-sum of the values is 0. So is misère play, except that where no value is
//! above 1 it is lost when the nim-sum is 1. Bouton proved this for Nim, and Ferguson for every
//! take set; `docs/mathematics.md` has the argument.

use num_bigint::BigUint;

use super::{Convention, GrundySequence, NimRules, Period};

#[cfg(test)]
mod tests;

/// Taking `amount` from the heap at index `heap`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Take<Amount = u16> {
    pub heap: usize,
    pub amount: Amount,
}

/// All there is to know about a position, for the player to move.
///
/// ```
/// use nimlab_core::theory::{NimRules, SmallSolution, Take};
///
/// let solution = SmallSolution::of(&[3, 4, 5], NimRules::NORMAL);
/// assert_eq!(solution.nim_sum, 2);
/// assert_eq!(solution.winning_moves, [Take { heap: 0, amount: 2 }]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub values: Vec<BigUint>,
    pub nim_sum: BigUint,
    pub winning: bool,
    pub reason: Reason,
    /// By heap, then from the least amount up.
    pub winning_moves: Vec<Take<BigUint>>,
}

/// Which rule decides a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    GameOver,
    NimSum,
    /// Misère with one value above 1: the move must leave an odd number of ones.
    MisereLastLargeHeap,
    /// Misère with no value above 1: an odd number of ones loses.
    MisereOnlyOnes,
}

/// Why a position under a take set has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsolved {
    /// [`Solver::advance`] has more to do.
    NotYet,
    /// The heap at this index is above [`Solver::LAST_HEAP`], and no period is proven up to there.
    NoPeriod { heap: usize },
}

/// Solves positions under one set of rules, keeping the Grundy values between them.
#[derive(Clone, Debug)]
pub struct Solver {
    rules: NimRules,
    sequence: Option<GrundySequence>,
}

impl Solver {
    /// How far to look for the period of a take set.
    pub const LAST_HEAP: usize = 1_000_000;

    pub fn new(rules: NimRules) -> Self {
        let sequence = rules.takes.map(|takes| GrundySequence::new(takes.into(), Self::LAST_HEAP));
        Self { rules, sequence }
    }

    /// The Grundy values serve both conventions, so they are kept unless the take set changes.
    pub fn set_rules(&mut self, rules: NimRules) {
        if rules.takes != self.rules.takes {
            *self = Self::new(rules);
        }
        self.rules = rules;
    }

    pub fn period(&self) -> Option<Period> {
        self.sequence.as_ref()?.period()
    }

    /// See [`GrundySequence::advance`].
    pub fn advance(&mut self, work: usize) {
        if let Some(sequence) = &mut self.sequence {
            sequence.advance(work);
        }
    }

    pub fn solve(&self, heaps: &[BigUint]) -> Result<Solution, Unsolved> {
        let values = (0..heaps.len()).map(|heap| self.value(heaps, heap));
        let values = values.collect::<Result<Vec<_>, _>>()?;
        let nim_sum = values.iter().fold(BigUint::ZERO, |sum, value| sum ^ value);
        let misere = self.rules.convention == Convention::Misere;
        let is_large = |value: &BigUint| value.bits() > 1;
        let large = values.iter().filter(|value| is_large(value)).count();

        let mut winning_moves = Vec::new();
        for (heap, (size, value)) in heaps.iter().zip(&values).enumerate() {
            // Exactly one value for this heap leaves a lost position.
            let mut target = nim_sum.clone() ^ value;
            if misere && large == usize::from(is_large(value)) {
                target ^= &BigUint::from(1_u32);
            }
            let amounts = self.amounts_leaving(size, &target);
            winning_moves.extend(amounts.into_iter().map(|amount| Take { heap, amount }));
        }

        let least_take = BigUint::from(self.rules.least_take());
        let reason = match large {
            _ if heaps.iter().all(|size| *size < least_take) => Reason::GameOver,
            0 if misere => Reason::MisereOnlyOnes,
            1 if misere => Reason::MisereLastLargeHeap,
            _ => Reason::NimSum,
        };
        let winning = (nim_sum != BigUint::ZERO) != (misere && large == 0);
        Ok(Solution { values, nim_sum, winning, reason, winning_moves })
    }

    fn value(&self, heaps: &[BigUint], heap: usize) -> Result<BigUint, Unsolved> {
        let Some(sequence) = &self.sequence else {
            return Ok(heaps[heap].clone());
        };
        match sequence.stand_in(&heaps[heap]).and_then(|small| sequence.value(small)) {
            Some(value) => Ok(u32::from(value).into()),
            None if sequence.is_finished() => Err(Unsolved::NoPeriod { heap }),
            None => Err(Unsolved::NotYet),
        }
    }

    /// The amounts that turn a heap of `size` into one worth `target`.
    fn amounts_leaving(&self, size: &BigUint, target: &BigUint) -> Vec<BigUint> {
        let (Some(takes), Some(sequence)) = (self.rules.takes, &self.sequence) else {
            return if target < size { vec![size.clone() - target] } else { Vec::new() };
        };
        let (small, target) = (sequence.stand_in(size), u16::try_from(target).ok());
        let value_after = |amount: u32| sequence.value(small?.checked_sub(amount as usize)?);
        let hits = |&amount: &u32| value_after(amount).is_some_and(|value| Some(value) == target);
        takes.amounts().filter(hits).map(BigUint::from).collect()
    }
}

/// The [`Solution`] of a position of a size that people play, worked out at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SmallSolution {
    pub values: Vec<u16>,
    pub nim_sum: u16,
    pub winning: bool,
    pub reason: Reason,
    pub winning_moves: Vec<Take>,
}

impl SmallSolution {
    pub fn of(heaps: &[u16], rules: NimRules) -> Self {
        let heaps: Vec<BigUint> = heaps.iter().map(|&size| u32::from(size).into()).collect();
        let mut solver = Solver::new(rules);
        // This ends, since a `u16` is below `LAST_HEAP`.
        let solution = loop {
            match solver.solve(&heaps) {
                Ok(solution) => break solution,
                Err(_) => solver.advance(500),
            }
        };
        let small = |number: &BigUint| u16::try_from(number).unwrap_or(u16::MAX);
        let shrink = |take: &Take<BigUint>| Take { heap: take.heap, amount: small(&take.amount) };
        Self {
            values: solution.values.iter().map(small).collect(),
            nim_sum: small(&solution.nim_sum),
            winning: solution.winning,
            reason: solution.reason,
            winning_moves: solution.winning_moves.iter().map(shrink).collect(),
        }
    }
}
