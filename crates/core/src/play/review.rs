//! What theory says about a game afterwards.

use super::{NimGame, Opponent, Player, Series, hinted_move};
use crate::theory::Take;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveQuality {
    KeptTheWin,
    HadNoWin,
    ThrewTheWinAway { better: Take },
}

/// A game to step through, with each move judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub game: NimGame,
    pub qualities: Vec<MoveQuality>,
    /// How many moves have been made on the board.
    pub step: usize,
    /// Whether [`Player::Two`] was a machine.
    pub against_machine: bool,
    /// The move that would have won for a person who let the other side start instead.
    pub start_given_away: Option<Take>,
    pub is_worked_example: bool,
}

impl Review {
    pub fn of(series: &Series) -> Self {
        let (setup, game) = (series.setup(), series.game());
        let was_given = game.mover(0) != setup.first && (setup.first == Player::One || !setup.is_machine(Player::Two));
        Self {
            against_machine: setup.opponent != Opponent::Human,
            start_given_away: hinted_move(&game.after(0)).filter(|_| was_given),
            ..Self::judging(game.clone())
        }
    }

    pub fn of_worked_example() -> Self {
        Self { is_worked_example: true, ..Self::judging(NimGame::worked_example()) }
    }

    fn judging(game: NimGame) -> Self {
        let judge = |index: usize| match hinted_move(&game.after(index)) {
            None => MoveQuality::HadNoWin,
            Some(better) if game.after(index + 1).solution().winning => MoveQuality::ThrewTheWinAway { better },
            Some(_) => MoveQuality::KeptTheWin,
        };
        let qualities = (0..game.moves().len()).map(judge).collect();
        Self { game, qualities, step: 0, against_machine: false, start_given_away: None, is_worked_example: false }
    }
}
