use super::{NimSetup, Opponent, Player};
use crate::learning::{Dice, Seed};
use crate::solver::three_games;
use crate::theory::{Convention, HeapRule, NimRules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    TenInARow,
    ThreeFourFive,
    TwoHeaps,
    Random,
    Magician,
    Kayles,
    ThreeGames,
}

impl Preset {
    pub const ALL: [Self; 7] = [
        Self::TenInARow,
        Self::ThreeFourFive,
        Self::TwoHeaps,
        Self::Random,
        Self::Magician,
        Self::Kayles,
        Self::ThreeGames,
    ];

    /// The magician is always a perfect machine.
    pub fn setup(self, opponent: Opponent, dice: &mut Dice) -> NimSetup {
        let (heaps, rules) = match self {
            Self::TenInARow => (vec![10], NimRules::CUPS),
            Self::ThreeFourFive => (vec![3, 4, 5], NimRules::NORMAL),
            Self::TwoHeaps => (vec![5, 8], NimRules::NORMAL),
            Self::Random => ((0..3 + dice.below(3)).map(|_| 1 + dice.below(9) as u16).collect(), NimRules::NORMAL),
            Self::Magician => (vec![2, 3, 4], NimRules::NORMAL),
            Self::Kayles => (vec![9], NimRules::new(vec![HeapRule::kayles()], Convention::Normal)),
            Self::ThreeGames => (vec![5, 6, 4], three_games()),
        };
        let opponent = if self == Self::Magician { Opponent::Perfect } else { opponent };
        NimSetup { heaps, rules, first: Player::One, opponent }
    }

    /// The fixed preset that this set-up is, whoever starts.
    pub fn of(setup: &NimSetup) -> Option<Self> {
        let setup = NimSetup { first: Player::One, ..setup.clone() };
        let mut fixed = Self::ALL.into_iter().filter(|&preset| preset != Self::Random);
        fixed.find(|preset| preset.setup(setup.opponent, &mut Seed(0).dice(0)) == setup)
    }
}
