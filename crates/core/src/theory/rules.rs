use super::{Convention, TakeSet};

/// A variant of Nim: how much a move may take, and who wins at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NimRules {
    /// `None` allows any amount.
    pub takes: Option<TakeSet>,
    pub convention: Convention,
}

impl NimRules {
    pub const NORMAL: Self = Self { takes: None, convention: Convention::Normal };
    pub const MISERE: Self = Self { takes: None, convention: Convention::Misere };
    pub const CUPS: Self = Self { takes: Some(TakeSet::ONE_TO_THREE), ..Self::MISERE };

    pub fn allows(self, amount: u32) -> bool {
        self.takes.map_or(amount > 0, |takes| takes.contains(amount))
    }

    /// A heap below this has no move.
    pub fn least_take(self) -> u32 {
        self.takes.and_then(|takes| takes.amounts().next()).unwrap_or(1)
    }
}
