use std::time::Duration;

use crate::links::Named;

/// Who sets the machine going.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
    /// One press for each step.
    Step,
    /// Like `Step`, but people draw from real cups and enter what they drew.
    Real,
    /// Like `Normal`, but after a loss the person picks the bead that must go.
    Teach,
}

impl Named for Pace {
    const NAMES: &[(Self, &str)] = &[
        (Self::Slow, "slow"),
        (Self::Normal, "normal"),
        (Self::Fast, "fast"),
        (Self::Step, "step"),
        (Self::Real, "real"),
        (Self::Teach, "teach"),
    ];
}

impl Pace {
    pub fn is_by_hand(self) -> bool {
        self.pause().is_none()
    }

    /// Between steps, where the machine plays by itself.
    pub(super) fn pause(self) -> Option<Duration> {
        match self {
            Self::Slow => Some(Duration::from_millis(1_800)),
            Self::Normal | Self::Teach => Some(Duration::from_millis(600)),
            Self::Fast => Some(Duration::from_millis(120)),
            Self::Step | Self::Real => None,
        }
    }
}
