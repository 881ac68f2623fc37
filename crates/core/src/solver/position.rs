//! A position with its rules, and how links spell it.

use num_bigint::BigUint;

use super::heap_text::{MAX_DIGITS, MAX_HEAPS, parse_heap};
use crate::links::{Allowed, Link, Screen, Settings, parse_take_set, parse_whole};
use crate::theory::{Convention, NimRules, Take, TakeSet};
use crate::typed::plain;

/// The first is the one that the solver opens on.
pub const EXAMPLES: [(&[u16], NimRules); 6] = [
    (&[3, 4, 5], NimRules::NORMAL),
    (&[7, 7], NimRules::NORMAL),
    (&[2, 2, 5], NimRules::NORMAL),
    (&[1, 1, 1], NimRules::MISERE),
    (&[1, 1, 4], NimRules::MISERE),
    (&[10], NimRules::CUPS),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// 1 to [`MAX_HEAPS`] of them. An empty heap keeps its place.
    pub heaps: Vec<BigUint>,
    pub rules: NimRules,
}

impl Position {
    pub fn small(heaps: &[u16], rules: NimRules) -> Self {
        Self { heaps: heaps.iter().map(|&size| u32::from(size).into()).collect(), rules }
    }

    pub fn read(settings: &mut Settings) -> Self {
        let allowed = Allowed::Heaps { most_heaps: MAX_HEAPS, most_digits: MAX_DIGITS };
        let heaps = settings.parsed("heaps", allowed, parse_linked_heaps);
        let rules = read_rules(settings);
        heaps.map_or_else(|| Self::small(EXAMPLES[0].0, rules), |heaps| Self { heaps, rules })
    }

    pub fn link(&self) -> Link {
        with_rules(Link::to(Screen::Solver).with("heaps", comma_list(&self.heaps, ",")), self.rules)
    }

    /// The heaps after one of this position's moves.
    pub fn after(&self, take: &Take<BigUint>) -> Vec<BigUint> {
        let mut heaps = self.heaps.clone();
        heaps[take.heap] -= &take.amount;
        heaps
    }
}

/// In a link a comma always parts two heaps, so `1,000` is a heap of 1 and an empty one.
pub fn parse_linked_heaps(text: &str) -> Option<Vec<BigUint>> {
    let cells = text.strip_suffix(',').unwrap_or(text).split(',').take(MAX_HEAPS + 1);
    let heaps: Vec<BigUint> = cells.map(|cell| parse_heap(cell).ok()).collect::<Option<_>>()?;
    (heaps.len() <= MAX_HEAPS).then_some(heaps)
}

pub fn read_rules(settings: &mut Settings) -> NimRules {
    NimRules {
        takes: settings.take_set("takes", TakeSet::MAX_AMOUNT, TakeSet::MAX_AMOUNT),
        convention: settings.choice("play").unwrap_or(Convention::Normal),
    }
}

pub fn with_rules(link: Link, rules: NimRules) -> Link {
    let takes = rules.takes.map(|takes| takes.to_string()).unwrap_or_default();
    link.with_choice("play", rules.convention, Convention::Normal).with("takes", takes)
}

/// A field of amounts: a list, a range such as `1-20`, or blank for any amount. `None` is a mistake.
pub fn parse_takes(text: &str) -> Option<Option<TakeSet>> {
    let text = plain(text);
    let amount = |text| u8::try_from(parse_whole(text)?).ok().map(u32::from);
    match text.split_once('-') {
        Some((least, most)) => TakeSet::new(&Vec::from_iter(amount(least)?..=amount(most)?)).map(Some),
        None if text.trim().is_empty() => Some(None),
        None => parse_take_set(&text).map(Some),
    }
}

pub fn comma_list(items: &[impl ToString], comma: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(comma)
}
