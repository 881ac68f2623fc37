//! Class codes: a [`HandIn`] as a few groups of letters and digits, and finding them in a text.

mod bits;
mod layout;
mod symbols;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::HandIn;
use symbols::{CHECK_SYMBOLS, Checksum, GROUP};

/// The most symbols that anyone should have to read aloud.
const MOST_SPOKEN: usize = 24;
/// More than the largest machine needs.
const MOST_SYMBOLS: usize = 8_192;
/// A search follows only this many false starts further than [`SHORT_TRY`] symbols, which keeps its
/// time in proportion to the text.
const MOST_LONG_TRIES: u32 = 16;
const SHORT_TRY: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// Mistyped or cut short.
    Damaged,
    /// From a later release.
    Newer,
}

pub fn write(hand_in: &HandIn) -> String {
    let mut symbols = layout::write(hand_in);
    Checksum::seal(&mut symbols);
    symbols::spell(&symbols)
}

/// What a team without a name is called: the first group of its code, which playing on never changes.
pub fn label(code: &str) -> &str {
    code.get(..GROUP).unwrap_or(code)
}

pub fn is_for_reading_aloud(code: &str) -> bool {
    code.chars().filter_map(symbols::of).count() <= MOST_SPOKEN
}

/// The first code in the text, with its place. A damaged code is not found.
pub fn find(text: &str) -> Option<(Range<usize>, Result<HandIn, CodeError>)> {
    let (mut symbols, mut long_tries) = (Vec::new(), 0);
    let bytes = text.as_bytes();
    let starts = (0..bytes.len()).filter(|&at| {
        matches!(
            symbols::of(bytes[at].into()),
            Some(layout::DEFAULT_CUPS | layout::DEFAULT_HEXAPAWN | layout::OTHER_RULES)
        ) && (at == 0 || !bytes[at - 1].is_ascii_alphanumeric())
    });
    for start in starts {
        let most = if long_tries < MOST_LONG_TRIES { MOST_SYMBOLS } else { SHORT_TRY };
        if let Some((length, read)) = read_start(&text[start..], most, &mut symbols) {
            return Some((start..start + length, read));
        }
        long_tries += u32::from(symbols.len() > SHORT_TRY);
    }
    None
}

/// Gaps make no difference, so the code ends at the first word's end where its checksum holds.
fn read_start(text: &str, most: usize, symbols: &mut Vec<u8>) -> Option<(usize, Result<HandIn, CodeError>)> {
    symbols.clear();
    let mut checksum = Checksum::START;
    for (at, c) in text.char_indices().filter(|&(_, c)| !symbols::is_gap(c)).take(most) {
        let symbol = symbols::of(c)?;
        symbols.push(symbol);
        checksum = checksum.after(symbol);
        if checksum.holds() && !text.as_bytes().get(at + 1).is_some_and(u8::is_ascii_alphanumeric) {
            match layout::read(&symbols[..symbols.len().saturating_sub(CHECK_SYMBOLS)]) {
                Err(CodeError::Damaged) => {}
                read => return Some((at + 1, read)),
            }
        }
    }
    None
}

/// Whether a text in which [`find`] finds nothing seems to hold an attempt at a code: one long word
/// or a run of groups, which mixes letters with digits or is joined by hyphens.
pub fn has_lookalike(text: &str) -> bool {
    const SHORTEST: usize = 10;
    let (mut length, mut hyphens, mut has_letter, mut is_mixed) = (0, 0, false, false);
    for piece in text.split_inclusive(|c: char| !c.is_ascii_alphanumeric()) {
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        let after = &piece[word.len()..];
        // A code's last group may be short.
        let is_group = word.len().abs_diff(GROUP) <= 1 || hyphens >= 2 && (1..GROUP).contains(&word.len());
        if is_group || word.len() >= SHORTEST {
            let letters = word.bytes().filter(u8::is_ascii_alphabetic).count();
            length += word.len();
            has_letter |= letters > 0;
            is_mixed |= letters > 0 && letters < word.len();
            if length >= SHORTEST && (is_mixed || has_letter && hyphens >= 2) {
                return true;
            }
            hyphens += u32::from(after.starts_with(symbols::is_hyphen));
        }
        if !(is_group || word.is_empty()) || !after.starts_with(symbols::is_gap) {
            (length, hyphens, has_letter, is_mixed) = (0, 0, false, false);
        }
    }
    false
}
