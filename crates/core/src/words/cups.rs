use std::collections::BTreeMap;

use super::{Sentence, Word};
use crate::learning::Dice;
use crate::links::Named;

/// The name of the first cup, and of the coin that ends a sentence. No word has brackets.
pub const START: &str = "(start)";
pub const END: &str = "(end)";

/// How many of the last words choose the cup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    OneWord,
    TwoWords,
}

impl Named for Memory {
    const NAMES: &[(Self, &str)] = &[(Self::OneWord, "1"), (Self::TwoWords, "2")];
}

/// For the name of a cup and then of a coin, how many coins the thumbs have added or removed.
pub(super) type Ratings = BTreeMap<String, BTreeMap<String, i32>>;

/// All the coins of one kind in a cup.
#[derive(Clone, Debug, PartialEq)]
pub struct Coin {
    pub name: String,
    /// As the text first has it here. On the end coin it is the full stop.
    pub word: Word,
    /// How many the text put in.
    pub given: u32,
    pub count: u32,
    /// The cup that is drawn from next. `None` on the end coin.
    pub next: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cup {
    /// The names of the last words, with a space between them.
    pub name: String,
    pub coins: Vec<Coin>,
}

impl Cup {
    pub fn total(&self) -> u32 {
        self.coins.iter().map(|coin| coin.count).sum()
    }

    /// The place of a coin drawn at random.
    pub(super) fn draw(&self, dice: &mut Dice) -> usize {
        let (ticket, mut passed) = (dice.below(self.total().into()), 0);
        let holds_ticket = |coin: &Coin| {
            passed += u64::from(coin.count);
            passed > ticket
        };
        self.coins.iter().position(holds_ticket).unwrap_or(0)
    }

    /// Ratings outlast a change of the text, but may not leave a cup empty.
    fn apply(&mut self, ratings: &BTreeMap<String, i32>) {
        let rated = |coin: &Coin| coin.given.saturating_add_signed(ratings.get(&coin.name).copied().unwrap_or(0));
        if self.coins.iter().any(|coin| rated(coin) > 0) {
            self.coins.iter_mut().for_each(|coin| coin.count = rated(coin));
        }
    }
}

/// In the order in which the text first needs them, so the start cup comes first. None is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WordCups(pub Vec<Cup>);

impl WordCups {
    pub(super) fn fill(sentences: &[Sentence], memory: Memory, ratings: &Ratings) -> Self {
        let mut cups = Self::default();
        for sentence in sentences {
            let (mut cup, mut last) = (cups.place_of(START.to_owned()), START.to_owned());
            for word in &sentence.words {
                let name = word.name();
                let next =
                    cups.place_of(if memory == Memory::OneWord { name.clone() } else { format!("{last} {name}") });
                cups.add(cup, &name, word, Some(next));
                (cup, last) = (next, name);
            }
            cups.add(cup, END, &Word { gap: String::new(), spelling: sentence.stop.clone() }, None);
        }
        for cup in &mut cups.0 {
            ratings.get(&cup.name).inspect(|ratings| cup.apply(ratings));
        }
        cups
    }

    fn place_of(&mut self, name: String) -> usize {
        self.0.iter().position(|cup| cup.name == name).unwrap_or_else(|| {
            self.0.push(Cup { name, coins: Vec::new() });
            self.0.len() - 1
        })
    }

    fn add(&mut self, cup: usize, name: &str, word: &Word, next: Option<usize>) {
        let coins = &mut self.0[cup].coins;
        match coins.iter_mut().find(|coin| coin.name == name) {
            Some(coin) => (coin.given, coin.count) = (coin.given + 1, coin.count + 1),
            None => coins.push(Coin { name: name.to_owned(), word: word.clone(), given: 1, count: 1, next }),
        }
    }
}
