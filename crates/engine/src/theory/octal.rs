use std::fmt;

use super::TakeSet;

/// A game of taking from a heap and perhaps splitting the rest, in Guy and Smith's notation.
///
/// Digit `k` after the point says what taking `k` may leave: it is the sum of 1 (nothing),
/// 2 (one heap) and 4 (two heaps). A 4 before the point allows splitting a heap without taking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OctalGame {
    /// Each amount whose digit is not 0, with that digit, from the least amount up.
    takes: Vec<(usize, u8)>,
    is_take_set: bool,
    splits: bool,
}

const LEAVES_NOTHING: u8 = 1;
const LEAVES_ONE_HEAP: u8 = 2;
const LEAVES_TWO_HEAPS: u8 = 4;
const NEVER_SPLITS: u8 = LEAVES_NOTHING | LEAVES_ONE_HEAP;

impl OctalGame {
    pub const MAX_DIGITS: usize = 16;

    pub fn kayles() -> Self {
        Self::new(vec![(1, 7), (2, 7)])
    }

    /// Reads `.77`, `0.77` or `4.72`. `None` unless 1 to [`Self::MAX_DIGITS`] octal digits follow the point.
    pub fn parse(code: &str) -> Option<Self> {
        let (whole @ ("" | "0" | "4"), digits) = code.split_once('.')? else { return None };
        let is_valid =
            (1..=Self::MAX_DIGITS).contains(&digits.len()) && digits.bytes().all(|digit| matches!(digit, b'0'..=b'7'));
        let digits = whole.bytes().map(|digit| (0, digit)).chain((1..).zip(digits.bytes()));
        let takes = digits.filter(|&(_, digit)| digit != b'0');
        is_valid.then(|| Self::new(takes.map(|(take, digit)| (take, digit - b'0')).collect()))
    }

    pub fn as_take_set(&self) -> Option<TakeSet> {
        let amounts: Vec<u32> = self.takes.iter().map(|&(take, _)| take as u32).collect();
        TakeSet::new(&amounts).filter(|_| self.is_take_set)
    }

    pub fn splits(&self) -> bool {
        self.splits
    }

    /// Whether taking `amount` may leave so many heaps.
    pub fn allows(&self, amount: usize, heaps: usize) -> bool {
        self.digit(amount) >> heaps & 1 == 1
    }

    fn digit(&self, amount: usize) -> u8 {
        self.takes.iter().find(|&&(take, _)| take == amount).map_or(0, |&(_, digit)| digit)
    }

    fn new(takes: Vec<(usize, u8)>) -> Self {
        Self {
            is_take_set: takes.iter().all(|&(_, digit)| digit == NEVER_SPLITS),
            splits: takes.iter().any(|&(_, digit)| digit & LEAVES_TWO_HEAPS != 0),
            takes,
        }
    }

    /// Calls `visit` with the two heaps that each move from `heap` leaves, the larger first.
    /// A heap of 0 is none.
    pub fn for_each_move(&self, heap: usize, mut visit: impl FnMut(usize, usize)) {
        for &(take, digit) in &self.takes {
            let Some(rest) = heap.checked_sub(take) else {
                break;
            };
            if digit & if rest == 0 { LEAVES_NOTHING } else { LEAVES_ONE_HEAP } != 0 {
                visit(rest, 0);
            }
            if digit & LEAVES_TWO_HEAPS != 0 {
                for smaller in 1..rest / 2 + 1 {
                    visit(rest - smaller, smaller);
                }
            }
        }
    }

    /// How many Grundy values, from heap 0 on, must follow a pattern for it to go on for ever.
    pub(super) fn values_to_prove(&self, start: usize, length: usize) -> usize {
        // Unless it is a take set, a game may treat the empty heap unlike any other.
        let start = if self.is_take_set { start } else { start.max(1) };
        // Without splitting, a value depends only on the few before it. With splitting, Guy and
        // Smith's theorem asks for twice the stretch.
        let stretches = if self.splits { 2 } else { 1 };
        stretches * (start + length) + self.largest_take()
    }

    pub(super) fn largest_take(&self) -> usize {
        self.takes.last().map_or(1, |&(take, _)| take.max(1))
    }
}

impl From<TakeSet> for OctalGame {
    fn from(takes: TakeSet) -> Self {
        Self::new(takes.amounts().map(|take| (take as usize, NEVER_SPLITS)).collect())
    }
}

/// As links spell it: `.137`.
impl fmt::Display for OctalGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.digit(0) == 0 { "." } else { "4." })?;
        (1..=self.largest_take()).try_for_each(|amount| write!(f, "{}", self.digit(amount)))
    }
}

#[cfg(test)]
mod tests {
    use super::OctalGame;
    use crate::theory::samples::Samples;

    #[test]
    fn a_kayles_move_knocks_down_one_pin_or_two() {
        let mut moves = Vec::new();
        OctalGame::parse("0.77").unwrap().for_each_move(4, |a, b| moves.push((a, b)));
        assert_eq!(moves, [(3, 0), (2, 1), (2, 0), (1, 1)]);
    }

    #[test]
    fn refuses_what_is_no_code() {
        for code in ["", ".", "77", ".78", "1.7", "4.", "44.7", ".7.7", ".77777777777777777"] {
            assert_eq!(OctalGame::parse(code), None, "{code}");
        }
    }

    #[test]
    fn any_text_is_refused_or_survives_a_round_trip() {
        let mut samples = Samples::new(3);
        let texts = (0..20_000).map(|_| samples.text(&[".", "0", "1", "4", "7", "8", "７"], 6));
        let games: Vec<_> = texts.filter_map(|text| OctalGame::parse(&text)).collect();
        assert!(games.len() > 100);
        for game in games {
            assert_eq!(OctalGame::parse(&game.to_string()), Some(game));
        }
    }
}
