use super::Contender;
use crate::games::{Hexapawn, Rules};
use crate::learning::{Rewards, Rule, Trainer};
use crate::links::BOARDS;
use crate::links::Named;
use crate::training::Setup;

/// A ready-made comparison, whose set-ups differ in one thing alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Rules,
    Trainers,
    Mirror,
    Boards,
    Menace,
}

impl Named for Question {
    const NAMES: &[(Self, &str)] = &[
        (Self::Rules, "rules"),
        (Self::Trainers, "trainers"),
        (Self::Mirror, "mirror"),
        (Self::Boards, "boards"),
        (Self::Menace, "menace"),
    ];
}

impl Question {
    pub fn contenders(self) -> Vec<Contender> {
        let cups = |rule| Contender::against_random(Setup { rule, ..Setup::cups() });
        let hexapawn = |(ranks, files), mirror, rule| {
            let rules = Rules::Hexapawn(Hexapawn { ranks, files, mirror });
            Contender::against_random(Setup { rules, rule })
        };
        let against_each =
            |setup, trainers: &[Trainer]| trainers.iter().map(|&trainer| Contender { setup, trainer }).collect();
        match self {
            Self::Rules => {
                let reward_alone = Rewards { loss: 0, ..Rewards::DEFAULT };
                vec![cups(Rule::KeepLast), cups(Rule::Reward(reward_alone)), cups(Rule::Reward(Rewards::DEFAULT))]
            }
            Self::Trainers => {
                against_each(Setup::cups(), &[Trainer::Random, Trainer::Perfect, Trainer::Coach, Trainer::Machine])
            }
            Self::Mirror => [true, false].map(|mirror| hexapawn(BOARDS[0], mirror, Rule::CrossOff)).to_vec(),
            // Under cross-off, a machine that cannot force a win learns to resign, which hides the trend.
            Self::Boards => BOARDS.map(|board| hexapawn(board, true, Rule::KeepLast)).to_vec(),
            Self::Menace => against_each(Setup::noughts(), &[Trainer::Random, Trainer::Mixed, Trainer::Perfect]),
        }
    }

    /// Enough games for the difference to show.
    pub fn games(self) -> u32 {
        match self {
            Self::Rules | Self::Trainers => 300,
            Self::Mirror => 600,
            Self::Boards => 3_000,
            Self::Menace => 1_000,
        }
    }
}
