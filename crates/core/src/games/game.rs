use std::hash::Hash;
use std::ops::Not;

use arrayvec::ArrayString;

/// A position or a move as links and messages spell it, such as `BBB...WWW` or `b1b2`.
pub type Name = ArrayString<16>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Whoever faces the machine: a person or a trainer.
    Human,
    Machine,
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Human => Self::Machine,
            Self::Machine => Self::Human,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    LastPiece,
    FarRank,
    AllCaptured,
    NoMove,
    /// The machine faced an empty box.
    Resigned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub winner: Side,
    pub ending: Ending,
}

/// A game for two who take turns, with no chance, no draws and no position that can come again.
pub trait Game {
    type Position: Copy + Eq + Hash;
    type Move: Copy;

    /// The first position, and who moves in it.
    fn start(&self) -> (Self::Position, Side);

    /// `None` while the game goes on, and then [`Game::moves`] has at least one move.
    fn outcome(&self, position: Self::Position, mover: Side) -> Option<Outcome>;

    /// The legal moves, in the order of a box's beads.
    fn moves(&self, position: Self::Position, mover: Side) -> Vec<Self::Move>;

    /// The position after a legal move.
    fn play(&self, position: Self::Position, legal: Self::Move) -> Self::Position;

    fn position_name(&self, position: Self::Position) -> Name;

    fn move_name(&self, legal: Self::Move) -> Name;

    /// The mirror image whose box this position uses, if it has no box of its own.
    fn box_owner(&self, _position: Self::Position) -> Option<Self::Position> {
        None
    }

    /// The same move in the mirror image.
    fn mirror_move(&self, legal: Self::Move) -> Self::Move {
        legal
    }

    /// Positions for which the machine has a box even if play cannot reach them.
    fn spare_boxes(&self) -> Vec<Self::Position> {
        Vec::new()
    }
}
