//! Randomness that a seed fixes on every device and in every release.
//!
//! rand's samplers may change between its releases, so only its named generator is used. Nothing
//! here may change: the tests pin it.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// Any text is a seed, by way of its 64-bit FNV-1a hash.
    pub fn from_text(text: &str) -> Self {
        Self(
            text.bytes()
                .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)),
        )
    }

    /// The dice of the game with this number. Each game has its own, so its draws do not depend on
    /// how the earlier ones were played, and a save needs no generator state.
    #[inline(always)]
    pub fn dice(self, number: u64) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(self.0.wrapping_add(number)))
    }

    /// An unrelated seed for each number, as for each machine of an experiment.
    pub fn branch(self, number: u64) -> Self {
        Self(Self(!self.0).dice(number).0.next_u64())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// A number in `0..count`, or 0 when `count` is 0. It always uses exactly one roll.
    ///
    /// Below 2³² it scales a 32-bit roll, which misses any run of values' true chance by under 2⁻³².
    #[inline(always)]
    pub fn below(&mut self, count: u64) -> u64 {
        let roll = self.0.next_u64();
        if count >> 32 == 0 { ((roll >> 32) * count) >> 32 } else { roll % count }
    }

    #[inline(always)]
    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u64) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.index(items.len()))
    }
}
