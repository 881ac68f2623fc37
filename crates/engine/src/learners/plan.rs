//! What is to be trained, and how links spell it.

use std::ops::RangeInclusive;

use crate::games::{Hexapawn, Noughts, Rules};
use crate::links::{Allowed, Fraction, Link, Named, Screen, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardGame {
    /// On 4×4.
    Hexapawn,
    Noughts,
}

impl Named for BoardGame {
    const NAMES: &[(Self, &str)] = &[(Self::Hexapawn, "hexapawn"), (Self::Noughts, "noughts")];
}

impl BoardGame {
    pub fn read(settings: &mut Settings) -> Self {
        settings.choice("game").unwrap_or(Self::Hexapawn)
    }

    pub fn rules(self) -> Rules {
        match self {
            Self::Hexapawn => Rules::Hexapawn(Hexapawn { ranks: 4, files: 4, mirror: true }),
            Self::Noughts => Rules::Noughts(Noughts::default()),
        }
    }

    /// The squares along each edge.
    pub fn width(self) -> usize {
        if self == Self::Hexapawn { 4 } else { 3 }
    }
}

/// A seed gives each its own luck by its place here, so the order must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Beads,
    Table,
    Network,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Beads, Self::Table, Self::Network];
}

impl Named for Kind {
    const NAMES: &[(Self, &str)] = &[(Self::Beads, "beads"), (Self::Table, "table"), (Self::Network, "network")];
}

/// With a number of games, it fixes every bead, value and weight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub game: BoardGame,
    /// At least one, in the order of [`Kind::ALL`].
    pub kinds: Vec<Kind>,
    /// The chance of a random move in training.
    pub exploration: Fraction,
    /// The network's.
    pub rate: Fraction,
    pub units: usize,
    /// Whether some positions are kept out of training, so that they stay unseen.
    pub keeps_secrets: bool,
    pub seed: String,
}

impl Plan {
    pub const UNITS: RangeInclusive<u64> = 1..=128;

    /// The settings that are known to work.
    pub fn usual(game: BoardGame, seed: String) -> Self {
        let (exploration, rate) = if game == BoardGame::Hexapawn { (200, 20) } else { (300, 50) };
        let (exploration, rate) = (Fraction::thousandths(exploration), Fraction::thousandths(rate));
        Self { game, kinds: Kind::ALL.to_vec(), exploration, rate, units: 32, keeps_secrets: false, seed }
    }

    /// `spare_seed` is used if the link has none.
    pub fn read(settings: &mut Settings, spare_seed: &str) -> Self {
        let usual = Self::usual(BoardGame::read(settings), settings.text("seed").unwrap_or(spare_seed).to_owned());
        let allowed = Allowed::SomeOf(Kind::ALL.map(Kind::name).to_vec());
        Self {
            kinds: settings.parsed("with", allowed, parse_kinds).unwrap_or(usual.kinds),
            exploration: settings.fraction("exploration").unwrap_or(usual.exploration),
            rate: settings.fraction("rate").unwrap_or(usual.rate),
            units: settings.number("units", Self::UNITS).map_or(usual.units, |units| units as usize),
            keeps_secrets: settings.choice("secret").unwrap_or(false),
            ..usual
        }
    }

    pub fn link(&self) -> Link {
        let link = Link::to(Screen::Learners).with_choice("game", self.game, BoardGame::Hexapawn);
        let settings = self.settings().into_iter().zip(Self::usual(self.game, String::new()).settings());
        let unusual = settings.filter(|(setting, usual)| setting != usual);
        unusual.fold(link, |link, ((name, value), _)| link.with(name, value))
    }

    fn settings(&self) -> [(&'static str, String); 6] {
        [
            ("with", self.kinds.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(",")),
            ("exploration", self.exploration.to_string()),
            ("rate", self.rate.to_string()),
            ("units", self.units.to_string()),
            ("secret", self.keeps_secrets.name().to_owned()),
            ("seed", self.seed.clone()),
        ]
    }
}

fn parse_kinds(list: &str) -> Option<Vec<Kind>> {
    let names = list.split([',', ' ']).filter(|name| !name.is_empty());
    let named: Vec<Kind> = names.map(|name| Kind::from_name(&name.to_ascii_lowercase())).collect::<Option<_>>()?;
    (!named.is_empty()).then(|| Kind::ALL.into_iter().filter(|kind| named.contains(kind)).collect())
}
