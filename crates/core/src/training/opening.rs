use super::setup::Setup;
use crate::learning::{Seed, Trainer};
use crate::links::{Link, Settings};

pub const MOST_GAMES_IN_A_RUN: u64 = 100_000_000;

/// What a link says about a machine. Saved work belongs to one opening.
#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub setup: Setup,
    pub trainer: Trainer,
    seed: String,
    pub(super) games: String,
    pub(super) train: u64,
    pub(super) machine: String,
}

impl Opening {
    pub fn read(default: Setup, settings: &mut Settings) -> Self {
        let without_spaces = |name| settings.text(name).unwrap_or_default().replace(char::is_whitespace, "");
        Self {
            games: without_spaces("games").trim_matches(',').to_ascii_lowercase(),
            machine: without_spaces("machine"),
            seed: settings.text("seed").unwrap_or_default().to_owned(),
            setup: default.read(settings),
            train: settings.number("train", 0..=MOST_GAMES_IN_A_RUN).unwrap_or(0),
            trainer: settings.choice("trainer").unwrap_or_default(),
        }
    }

    /// `None` unless the link is to a machine and has nothing wrong with it.
    pub fn of(link: &Link) -> Option<Self> {
        let default = Setup::of_screen(link.screen().ok()?)?;
        let mut settings = Settings::of(link);
        Some(Self::read(default, &mut settings)).filter(|_| settings.errors.is_empty())
    }

    /// The one spelling of this opening.
    pub fn link(&self) -> Link {
        let train = if self.train > 0 { self.train.to_string() } else { String::new() };
        let link = self.setup.link().with("seed", &self.seed).with("games", &self.games).with("train", train);
        link.with_choice("trainer", self.trainer, Trainer::default()).with("machine", &self.machine)
    }

    /// The link's seed, or else the random number.
    pub fn seed_or(&self, random: u64) -> Seed {
        if self.seed.is_empty() { Seed(random) } else { Seed::from_text(&self.seed) }
    }
}
