//! A position with its rules, and how links spell it.

use num_bigint::BigUint;

use super::heap_text::{MAX_DIGITS, MAX_HEAPS, comma_list, parse_heap};
use super::rule_text::{read_rules, with_rules};
use crate::links::{Allowed, Link, Screen, Settings};
use crate::theory::{Convention, HeapRule, NimRules, Take, TakeSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// 1 to [`MAX_HEAPS`] of them. An empty heap keeps its place.
    pub heaps: Vec<BigUint>,
    pub rules: NimRules,
}

impl Default for Position {
    fn default() -> Self {
        Self::small(&[3, 4, 5], NimRules::NORMAL)
    }
}

impl Position {
    pub fn small(heaps: &[u16], rules: NimRules) -> Self {
        Self { heaps: heaps.iter().map(|&size| u32::from(size).into()).collect(), rules }
    }

    pub fn examples() -> [Self; 7] {
        [
            Self::default(),
            Self::small(&[7, 7], NimRules::NORMAL),
            Self::small(&[1, 1, 1], NimRules::MISERE),
            Self::small(&[1, 1, 4], NimRules::MISERE),
            Self::small(&[10], NimRules::CUPS),
            Self::small(&[9], NimRules::new(vec![HeapRule::kayles()], Convention::Normal)),
            Self::small(&[5, 6, 4], three_games()),
        ]
    }

    pub fn read(settings: &mut Settings) -> Self {
        let allowed = Allowed::Heaps { most_heaps: MAX_HEAPS, most_digits: MAX_DIGITS };
        let heaps = settings.parsed("heaps", allowed, parse_linked_heaps);
        Self { heaps: heaps.unwrap_or(Self::default().heaps), rules: read_rules(settings) }
    }

    pub fn link(&self) -> Link {
        with_rules(Link::to(Screen::Solver).with("heaps", comma_list(&self.heaps, ",")), &self.rules)
    }

    /// What one of this position's moves leaves of its heap: one size, or two with the smaller first.
    pub fn left_by(&self, take: &Take<BigUint>) -> Vec<BigUint> {
        let split = u32::from(take.split);
        let larger = self.heaps[take.heap].clone() - &take.amount - split;
        if split == 0 { vec![larger] } else { vec![split.into(), larger] }
    }

    /// The parts of a heap that splits stand in its place, and keep its rule.
    #[must_use]
    pub fn after(&self, take: &Take<BigUint>) -> Self {
        let (mut heaps, parts) = (self.heaps.clone(), self.left_by(take));
        let origins = (0..=take.heap).chain(take.heap + 2 - parts.len()..self.heaps.len());
        heaps.splice(take.heap..=take.heap, parts);
        Self { heaps, rules: self.rules.for_heaps(origins) }
    }
}

/// Kayles, "take 1, 2 or 3" and Nim.
pub fn three_games() -> NimRules {
    NimRules::new(vec![HeapRule::kayles(), HeapRule::Take(TakeSet::ONE_TO_THREE), HeapRule::Any], Convention::Normal)
}

/// In a link a comma always parts two heaps, so `1,000` is a heap of 1 and an empty one.
pub fn parse_linked_heaps(text: &str) -> Option<Vec<BigUint>> {
    let cells = text.strip_suffix(',').unwrap_or(text).split(',').take(MAX_HEAPS + 1);
    let heaps: Vec<BigUint> = cells.map(|cell| parse_heap(cell).ok()).collect::<Option<_>>()?;
    (heaps.len() <= MAX_HEAPS).then_some(heaps)
}
