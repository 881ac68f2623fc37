//! A hand-in with what its team wrote beside it.

use std::sync::Arc;

use super::{HandIn, code};

#[derive(Clone, Debug, PartialEq)]
pub struct Team {
    /// May be empty, as may the sentence.
    pub name: String,
    pub sentence: String,
    pub code: String,
    pub hand_in: Arc<HandIn>,
}

impl Team {
    pub const LONGEST_NAME: usize = 80;
    pub const LONGEST_SENTENCE: usize = 300;

    pub fn new(hand_in: HandIn, name: &str) -> Self {
        let (code, name) = (code::write(&hand_in), on_one_line(name, Self::LONGEST_NAME));
        Self { name, sentence: String::new(), code, hand_in: Arc::new(hand_in) }
    }

    #[must_use]
    pub fn saying(self, sentence: &str) -> Self {
        Self { sentence: on_one_line(sentence, Self::LONGEST_SENTENCE), ..self }
    }

    /// Its name, or else the first group of its code.
    pub fn label(&self) -> &str {
        if self.name.is_empty() { code::label(&self.code) } else { &self.name }
    }

    /// Of the saved lists. Teams that version 1 can hold are written in it, so that older copies of the app read them.
    pub(super) fn version_for<'a>(mut teams: impl Iterator<Item = &'a Self>) -> u8 {
        if teams.all(|team| team.sentence.is_empty() && team.hand_in.answers.is_none()) { 1 } else { 2 }
    }

    pub(super) fn to_line(&self) -> String {
        let tab = if self.sentence.is_empty() { "" } else { "\t" };
        format!("{}\t{}{tab}{}", self.code, self.name, self.sentence)
    }

    pub(super) fn from_line(line: &str) -> Option<Self> {
        let (code, rest) = line.split_once('\t')?;
        let (name, sentence) = rest.split_once('\t').unwrap_or((rest, ""));
        Some(Self::new(code::find(code)?.1.ok()?, name).saying(sentence))
    }
}

/// Its first characters, with one space between words.
pub(super) fn on_one_line(text: &str, most: usize) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c < ' ').filter(|word| !word.is_empty());
    let spaced = words.flat_map(|word| word.chars().chain([' ']));
    spaced.take(most).collect::<String>().trim_end().to_owned()
}

pub(super) fn is_longer(text: &str, most: usize) -> bool {
    on_one_line(text, most + 2).chars().count() > most
}
