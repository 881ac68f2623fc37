use num_bigint::BigUint;

use super::{Reason, Solver, Take, Unsolved};
use crate::theory::NimRules;

/// The [`Solution`](super::Solution) of a position of a size that people play, worked out at once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SmallSolution {
    pub values: Vec<u16>,
    pub nim_sum: u16,
    pub winning: bool,
    pub reason: Reason,
    pub winning_moves: Vec<Take>,
}

impl SmallSolution {
    /// Rules with a [conflict](NimRules::conflict) make no game, so there it is over.
    pub fn of(heaps: &[u16], rules: &NimRules) -> Self {
        let heaps: Vec<BigUint> = heaps.iter().map(|&size| u32::from(size).into()).collect();
        let mut solver = Solver::new(rules.clone());
        let solution = loop {
            match solver.solve(&heaps) {
                Ok(solution) => break solution,
                Err(Unsolved::NotYet) => solver.advance(500),
                Err(_) => return Self::default(),
            }
        };
        let small = |number: &BigUint| u16::try_from(number).unwrap_or(u16::MAX);
        let shrink = |take: &Take<BigUint>| Take { heap: take.heap, amount: small(&take.amount), split: take.split };
        Self {
            values: solution.values.iter().map(small).collect(),
            nim_sum: small(&solution.nim_sum),
            winning: solution.winning,
            reason: solution.reason,
            winning_moves: solution.winning_moves.iter().map(shrink).collect(),
        }
    }
}
