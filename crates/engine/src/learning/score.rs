use crate::games::Winner;

/// Finished games, counted from the machine's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub games: u64,
    pub losses: u64,
    pub ties: u64,
}

impl Score {
    pub fn of(winners: &[Winner]) -> Self {
        winners.iter().fold(Self::default(), |score, &winner| score.after(winner))
    }

    pub fn wins(self) -> u64 {
        self.games - self.losses - self.ties
    }

    #[must_use]
    pub fn after(self, winner: Winner) -> Self {
        self.plus(Self { games: 1, losses: (winner == Winner::Human).into(), ties: (winner == Winner::Nobody).into() })
    }

    #[must_use]
    pub fn plus(self, more: Self) -> Self {
        Self { games: self.games + more.games, losses: self.losses + more.losses, ties: self.ties + more.ties }
    }

    pub fn since(self, earlier: Self) -> Self {
        Self { games: self.games - earlier.games, losses: self.losses - earlier.losses, ties: self.ties - earlier.ties }
    }

    /// The worst result for the machine among these games.
    pub fn worst(self) -> Winner {
        match self {
            Self { losses: 1.., .. } => Winner::Human,
            Self { ties: 1.., .. } => Winner::Nobody,
            _ => Winner::Machine,
        }
    }
}
