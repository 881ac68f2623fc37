//! Grundy values of single heaps, computed in steps small enough to keep a page responsive.

use num_bigint::BigUint;

use super::OctalGame;

#[cfg(test)]
mod tests;

/// From heap `start` on, the values repeat every `length` heaps. Both are the least possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub start: usize,
    pub length: usize,
}

/// The values of heaps 0, 1, 2, … of one game, as far as they have been worked out.
///
/// Each time their number has doubled, and at the last heap, every period is tried on them. Once
/// one is proven, all values are known.
#[derive(Clone, Debug)]
pub struct GrundySequence {
    game: OctalGame,
    last_heap: usize,
    /// A take set has at most 100 moves, and no value is above its heap.
    values: Vec<u16>,
    /// For each value, one more than the latest heap with a move to it: a set that needs no clearing.
    reached_by: Vec<usize>,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Extending,
    TryingPeriod(usize),
    Proven(Period),
    Unproven,
}

impl GrundySequence {
    /// A game that splits heaps needs a `last_heap` below 65,536 for its values to fit.
    pub fn new(game: OctalGame, last_heap: usize) -> Self {
        Self { game, last_heap, values: Vec::new(), reached_by: vec![0], stage: Stage::Extending }
    }

    /// Looks at about `work` moves or values, and returns sooner when finished.
    pub fn advance(&mut self, work: usize) {
        let mut done = 0;
        while done < work {
            done += match self.stage {
                Stage::Extending => self.extend(),
                Stage::TryingPeriod(length) => self.try_period(length),
                Stage::Proven(_) | Stage::Unproven => return,
            };
        }
    }

    pub(super) fn game(&self) -> &OctalGame {
        &self.game
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Proven(_) | Stage::Unproven)
    }

    pub fn period(&self) -> Option<Period> {
        match self.stage {
            Stage::Proven(period) => Some(period),
            _ => None,
        }
    }

    /// `None` for a heap that is neither computed yet nor covered by a proven period.
    pub fn value(&self, heap: usize) -> Option<u16> {
        self.values.get(heap).copied().or_else(|| {
            let Period { start, length } = self.period()?;
            Some(self.values[start + (heap - start) % length])
        })
    }

    /// A small heap that has the same value as `heap`, and whose moves lead to the same values.
    pub(super) fn stand_in(&self, heap: &BigUint) -> Option<usize> {
        let computed = self.values.len();
        if let Some(heap) = usize::try_from(heap).ok().filter(|&heap| heap < computed) {
            return Some(heap);
        }
        let length = self.period()?.length as u32;
        let offset = usize::try_from((heap.clone() - computed as u32) % length).ok()?;
        // So far on that no move reaches the empty heap, which a game may treat unlike any other.
        Some(computed + offset + self.game.largest_take() * length as usize)
    }

    fn extend(&mut self) -> usize {
        let heap = self.values.len();
        let mut work = 1;
        self.game.for_each_move(heap, |larger, smaller| {
            let value = self.values[larger] ^ self.values[smaller];
            self.reached_by[usize::from(value)] = heap + 1;
            work += 1;
        });
        let mex = self.reached_by.iter().take_while(|&&mark| mark == heap + 1).count();
        if mex == self.reached_by.len() {
            // A power of two, so that it has room for the XOR of any two values.
            self.reached_by.resize(2 * mex, 0);
        }
        self.values.push(mex as u16);
        if heap == self.last_heap || self.values.len().is_power_of_two() {
            self.stage = Stage::TryingPeriod(1);
        }
        work
    }

    /// Lengths are tried from 1 up. A multiple of the least period starts at the same heap and
    /// needs more values for its proof, so the first length to be proven is the least.
    fn try_period(&mut self, length: usize) -> usize {
        let count = self.values.len();
        if self.game.values_to_prove(0, length) > count {
            self.stage = if count > self.last_heap { Stage::Unproven } else { Stage::Extending };
            return 1;
        }
        let pairs = self.values.iter().rev().zip(self.values.iter().rev().skip(length));
        let repeats = pairs.take_while(|(later, earlier)| later == earlier).count();
        let start = count - length - repeats;
        self.stage = if self.game.values_to_prove(start, length) <= count {
            Stage::Proven(Period { start, length })
        } else {
            Stage::TryingPeriod(length + 1)
        };
        1 + repeats
    }
}
