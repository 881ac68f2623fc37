//! What theory says to a player: hints before a move, and a verdict after it.

use super::NimGame;
use crate::theory::Take;

/// How much has been given away. Each stage keeps what the earlier ones show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    None,
    Outcome,
    Groups,
    Move,
}

impl Hint {
    pub fn next(self) -> Self {
        match self {
            Self::None => Self::Outcome,
            Self::Outcome => Self::Groups,
            Self::Groups | Self::Move => Self::Move,
        }
    }
}

/// One of the powers of two that make up a heap's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub size: u16,
    pub unpaired: bool,
}

/// Each value's groups, the largest first. Equal groups pair off from the first heap on, so of an
/// odd number the last is left over.
pub fn groups(values: &[u16]) -> Vec<Vec<Group>> {
    let nim_sum = values.iter().fold(0, |sum, value| sum ^ value);
    let of_heap = |(heap, &value): (usize, &u16)| {
        let later = values.iter().skip(heap + 1).fold(0, |sizes, value| sizes | value);
        let sizes = (0..u16::BITS).rev().map(|bit| 1 << bit).filter(|size| value & size != 0);
        sizes.map(|size| Group { size, unpaired: nim_sum & !later & size != 0 }).collect()
    };
    values.iter().enumerate().map(of_heap).collect()
}

/// The winning move in the last heap that has one, which is where [`groups`] points.
pub fn hinted_move(game: &NimGame) -> Option<Take> {
    game.solution().winning_moves.last().copied()
}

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
    /// Whether [`super::Player::Two`] was a machine.
    pub against_machine: bool,
}

impl Review {
    pub fn of(game: NimGame, against_machine: bool) -> Self {
        let judge = |(index, take): (usize, &Take)| {
            let winning_moves = game.after(index).solution().winning_moves;
            match winning_moves.last() {
                None => MoveQuality::HadNoWin,
                Some(_) if winning_moves.contains(take) => MoveQuality::KeptTheWin,
                Some(&better) => MoveQuality::ThrewTheWinAway { better },
            }
        };
        let qualities = game.moves().iter().enumerate().map(judge).collect();
        Self { game, qualities, step: 0, against_machine }
    }
}
