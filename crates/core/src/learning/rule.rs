/// How a machine changes its beads after a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// After a loss, remove the last bead drawn that is not the last in its box.
    KeepLast,
    /// After a loss, remove the last bead drawn. Facing an empty box, resign.
    CrossOff,
    /// After Donald Michie's MENACE. It can lose a good bead, and may never become perfect.
    Reward(Rewards),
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
    pub fn beads_at_start(self) -> u64 {
        match self {
            Self::KeepLast | Self::CrossOff => 1,
            Self::Reward(rewards) => rewards.start.into(),
        }
    }
}
