use std::fmt;

use super::{Convention, OctalGame, TakeSet};

/// What a move may do to one heap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HeapRule {
    Any,
    Take(TakeSet),
    /// One that no take set equals.
    Octal(OctalGame),
}

impl HeapRule {
    pub fn octal(game: OctalGame) -> Self {
        game.as_take_set().map_or(Self::Octal(game), Self::Take)
    }

    pub fn kayles() -> Self {
        Self::Octal(OctalGame::kayles())
    }

    /// `None` for any amount, where a heap is worth its size.
    pub fn game(&self) -> Option<OctalGame> {
        match self {
            Self::Any => None,
            Self::Take(takes) => Some((*takes).into()),
            Self::Octal(game) => Some(game.clone()),
        }
    }

    pub fn splits(&self) -> bool {
        matches!(self, Self::Octal(game) if game.splits())
    }

    /// Whether taking `amount` may leave these two heaps. Only a rule that splits has a second.
    pub fn allows(&self, amount: u16, first: u16, second: u16) -> bool {
        match self {
            _ if second > 0 && !self.splits() => false,
            Self::Any => amount > 0,
            Self::Take(takes) => takes.contains(amount.into()),
            Self::Octal(game) => game.allows(amount.into(), usize::from(first > 0) + usize::from(second > 0)),
        }
    }
}

/// As links spell it.
impl fmt::Display for HeapRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any => f.write_str("any"),
            Self::Take(takes) => takes.fmt(f),
            Self::Octal(game) => game.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum HeapRules {
    ForAll(HeapRule),
    /// Not all alike.
    ForEach(Vec<HeapRule>),
}

/// A variant of Nim, or a sum of games: what a move may do to each heap, and who wins at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NimRules {
    heaps: HeapRules,
    pub convention: Convention,
}

/// Why rules make no game that can be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    Count {
        rules: usize,
        heaps: usize,
    },
    /// Grundy values do not decide a misère sum.
    Misere,
}

impl NimRules {
    pub const NORMAL: Self = Self::taking(None, Convention::Normal);
    pub const MISERE: Self = Self::taking(None, Convention::Misere);
    pub const CUPS: Self = Self::taking(Some(TakeSet::ONE_TO_THREE), Convention::Misere);

    /// `None` allows any amount.
    pub const fn taking(takes: Option<TakeSet>, convention: Convention) -> Self {
        match takes {
            Some(takes) => Self { heaps: HeapRules::ForAll(HeapRule::Take(takes)), convention },
            None => Self { heaps: HeapRules::ForAll(HeapRule::Any), convention },
        }
    }

    /// From one rule for all heaps, or one for each. None means any amount.
    pub fn new(rules: Vec<HeapRule>, convention: Convention) -> Self {
        let heaps = match rules.first() {
            Some(first) if rules.iter().any(|rule| rule != first) => HeapRules::ForEach(rules),
            first => HeapRules::ForAll(first.cloned().unwrap_or(HeapRule::Any)),
        };
        Self { heaps, convention }
    }

    /// One for all heaps, or one for each.
    pub fn listed(&self) -> &[HeapRule] {
        match &self.heaps {
            HeapRules::ForAll(rule) => std::slice::from_ref(rule),
            HeapRules::ForEach(rules) => rules,
        }
    }

    /// A heap past the last rule has any amount.
    pub fn of(&self, heap: usize) -> &HeapRule {
        match &self.heaps {
            HeapRules::ForAll(rule) => rule,
            HeapRules::ForEach(rules) => rules.get(heap).unwrap_or(&HeapRule::Any),
        }
    }

    /// The rules for new heaps, each of which plays as the old heap with its index here.
    #[must_use]
    pub fn for_heaps(&self, old_heaps: impl Iterator<Item = usize>) -> Self {
        Self::new(old_heaps.map(|heap| self.of(heap).clone()).collect(), self.convention)
    }

    /// The take set, if all heaps have the same.
    pub fn takes(&self) -> Option<TakeSet> {
        if let [HeapRule::Take(takes)] = self.listed() { Some(*takes) } else { None }
    }

    /// Whether each heap is worth its size.
    pub fn is_plain(&self) -> bool {
        self.listed() == [HeapRule::Any]
    }

    /// Whether it is more than Nim with or without a take set.
    pub fn is_sum(&self) -> bool {
        !self.is_plain() && self.takes().is_none()
    }

    pub fn conflict(&self, heaps: usize) -> Option<Conflict> {
        match self.listed().len() {
            rules if rules > 1 && rules != heaps => Some(Conflict::Count { rules, heaps }),
            _ => (self.is_sum() && self.convention == Convention::Misere).then_some(Conflict::Misere),
        }
    }
}
