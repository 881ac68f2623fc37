use std::fmt;

/// The amounts that one move may remove from a heap. Never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakeSet {
    /// Bit `n` is set when `n` may be taken.
    bits: u128,
}

impl TakeSet {
    pub const MAX_AMOUNT: u32 = 100;
    pub const ONE_TO_THREE: Self = Self { bits: 0b1110 };

    /// Order and repeats do not matter. `None` for no amounts, or one outside 1 to
    /// [`Self::MAX_AMOUNT`].
    pub fn new(amounts: &[u32]) -> Option<Self> {
        let mut bits = 0;
        for &amount in amounts {
            if !(1..=Self::MAX_AMOUNT).contains(&amount) {
                return None;
            }
            bits |= 1 << amount;
        }
        (bits != 0).then_some(Self { bits })
    }

    /// From the least to the greatest.
    pub fn amounts(self) -> impl Iterator<Item = u32> {
        (1..=self.largest()).filter(move |&amount| self.contains(amount))
    }

    pub fn contains(self, amount: u32) -> bool {
        amount <= Self::MAX_AMOUNT && self.bits >> amount & 1 == 1
    }

    pub fn count(self) -> u32 {
        self.bits.count_ones()
    }

    pub fn largest(self) -> u32 {
        self.bits.ilog2()
    }
}

/// As links spell it: `1,2,3`.
impl fmt::Display for TakeSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let amounts: Vec<String> = self.amounts().map(|amount| amount.to_string()).collect();
        f.write_str(&amounts.join(","))
    }
}
