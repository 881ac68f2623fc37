use num_bigint::BigUint;

use crate::links::{Allowed, Link, Named, Screen, Settings};
use crate::solver::{comma_list, parse_linked_heaps, read_rules, with_rules};
use crate::theory::{Conflict, Convention, NimRules};

pub const MAX_HEAPS: usize = 9;
pub const MAX_HEAP: u16 = 30;

/// `One` is the human; `Two` is the machine or a second human.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    One,
    Two,
}

impl Named for Player {
    const NAMES: &[(Self, &str)] = &[(Self::One, "human"), (Self::Two, "machine")];
}

impl Player {
    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Picks among the winning moves, and at random when there is none.
    Perfect,
    Random,
    Human,
}

impl Named for Opponent {
    const NAMES: &[(Self, &str)] = &[(Self::Perfect, "perfect"), (Self::Random, "random"), (Self::Human, "human")];
}

/// What a link to Play Nim fixes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NimSetup {
    /// 1 to [`MAX_HEAPS`] heaps, none above [`MAX_HEAP`].
    pub heaps: Vec<u16>,
    pub rules: NimRules,
    pub first: Player,
    pub opponent: Opponent,
}

impl Default for NimSetup {
    fn default() -> Self {
        Self { heaps: vec![3, 4, 5], rules: NimRules::NORMAL, first: Player::One, opponent: Opponent::Perfect }
    }
}

impl NimSetup {
    pub fn read(settings: &mut Settings) -> Self {
        let default = Self::default();
        let allowed = Allowed::SmallHeaps { most_heaps: MAX_HEAPS, largest: MAX_HEAP };
        let heaps = settings.parsed("heaps", allowed, |text| playable(&parse_linked_heaps(text)?));
        let (heaps, mut rules) = (heaps.unwrap_or(default.heaps), read_rules(settings));
        match rules.conflict(heaps.len()) {
            Some(Conflict::Count { .. }) => {
                settings.refuse("rules", Allowed::HeapRules);
                rules = NimRules::taking(None, rules.convention);
            }
            Some(Conflict::Misere) => {
                settings.refuse("play", Allowed::NormalPlay);
                rules.convention = Convention::Normal;
            }
            None => {}
        }
        Self {
            heaps,
            rules,
            first: settings.choice("first").unwrap_or(default.first),
            opponent: settings.choice("opponent").unwrap_or(default.opponent),
        }
    }

    pub fn link(&self) -> Link {
        let default = Self::default();
        with_rules(Link::to(Screen::Play).with("heaps", comma_list(&self.heaps, ",")), &self.rules)
            .with_choice("first", self.first, default.first)
            .with_choice("opponent", self.opponent, default.opponent)
    }

    /// Begins a game from these heaps, whatever was played from them before.
    pub fn new_game_link(&self) -> Link {
        self.link().with("start", "new")
    }

    pub fn is_machine(&self, player: Player) -> bool {
        player == Player::Two && self.opponent != Opponent::Human
    }
}

/// The heaps, if they fit on the table.
pub fn playable(heaps: &[BigUint]) -> Option<Vec<u16>> {
    let sizes = heaps.iter().map(|size| u16::try_from(size).ok().filter(|&size| size <= MAX_HEAP));
    sizes.collect::<Option<_>>().filter(|_| (1..=MAX_HEAPS).contains(&heaps.len()))
}
