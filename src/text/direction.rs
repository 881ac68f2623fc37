//! Text that keeps its own direction among text of the other.

/// Unseen, it counts as a letter of that direction.
pub const RIGHT_TO_LEFT: &str = "\u{200f}";
const ISOLATE: char = '\u{2068}';
const END_ISOLATE: char = '\u{2069}';

/// It runs as its first letter does, and from left to right if it has none, as `3 ⊕ 5` has not.
pub fn isolated(text: &str) -> String {
    format!("{ISOLATE}{text}{END_ISOLATE}")
}

/// Whether it is one of the invisible marks that set a direction.
pub fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{200e}' | '\u{200f}' | '\u{2066}'..=END_ISOLATE)
}

/// Hebrew, Arabic and the scripts between them in Unicode.
pub fn has_right_to_left_letters(text: &str) -> bool {
    text.chars().any(|c| matches!(c, '\u{590}'..='\u{8ff}'))
}
