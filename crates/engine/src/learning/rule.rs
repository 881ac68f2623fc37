/// How a machine changes its beads after a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// After a loss, remove the last bead drawn that is not the last in its box.
    KeepLast,
    /// After a loss, remove the last bead drawn. Facing an empty box, resign.
    CrossOff,
    /// A gentle kind of [`Rule::Menace`]. Both can lose a good bead, and may never become perfect.
    Reward(Rewards),
    /// Donald Michie's: add 3 of each bead drawn after a win and 1 after a tie, and remove 1 after a loss.
    /// Facing an empty box, resign.
    Menace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rewards {
    /// Beads for each move in a new machine.
    pub start: u8,
    /// Added to each bead drawn, after a win.
    pub win: u8,
    /// Removed from each bead drawn after a loss, but never a box's last bead.
    pub loss: u8,
}

impl Rewards {
    pub const DEFAULT: Self = Self { start: 4, win: 3, loss: 1 };
    pub const MOST: u8 = 99;
}

impl Rule {
    /// For each move of a box that is used at this turn of the game, counted from 1.
    pub fn beads_at_start(self, turn: u8) -> u64 {
        match self {
            Self::KeepLast | Self::CrossOff => 1,
            Self::Reward(rewards) => rewards.start.into(),
            Self::Menace => 5_u8.saturating_sub(turn.div_ceil(2)).max(1).into(),
        }
    }

    /// Added to each bead drawn in a game that was won, or else tied.
    pub fn reward(self, won: bool) -> u64 {
        match (self, won) {
            (Self::Reward(rewards), true) => rewards.win.into(),
            (Self::Menace, true) => 3,
            (Self::Menace, false) => 1,
            _ => 0,
        }
    }

    /// Whether a move can have several beads, rather than being either there or crossed out.
    pub fn counts_beads(self) -> bool {
        matches!(self, Self::Reward(_) | Self::Menace)
    }
}
