//! Helvetica, which every PDF reader has, so that no font needs embedding.

use crate::export::drawing::Font;

/// Widths of the characters from space to tilde, in thousandths of the font size.
const REGULAR: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556, 556,
    556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833,
    722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556,
    556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334,
    260, 334, 584,
];
const BOLD: [u16; 95] = [
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556, 556,
    556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667, 611, 778, 722, 278, 556, 722, 611, 833,
    722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611,
    556, 333, 611, 611, 278, 278, 556, 278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389,
    280, 389, 584,
];

/// The characters of WinAnsiEncoding from byte 0x80 on. Unused bytes are spaces.
const FROM_0X80: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

pub fn can_write(text: &str) -> bool {
    encode(text).is_some()
}

/// The text in WinAnsiEncoding, with the signs that it lacks spelled out. `None` if it lacks a letter.
pub fn encode(text: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for c in text.chars() {
        match c {
            ' '..='~' | '¡'..='ÿ' => bytes.push(c as u8),
            '→' => bytes.extend(b"->"),
            '⊕' => bytes.extend(b"XOR"),
            '−' => bytes.push(b'-'),
            _ if c.is_whitespace() => bytes.push(b' '),
            _ => bytes.push((0x80..).zip(FROM_0X80.chars()).find(|&(_, known)| known == c)?.0),
        }
    }
    Some(bytes)
}

/// Exact for ASCII, and close for the rest.
pub fn width(text: &str, font: Font) -> f32 {
    let widths = if font.bold { &BOLD } else { &REGULAR };
    let of_byte = |byte: u8| {
        let like = match byte {
            b' '..=b'~' => byte,
            0x85 | 0x97 => b'W',
            0x82 | 0x84 | 0x91..=0x94 => b'r',
            0xc0..=0xde => b'O',
            _ => b'o',
        };
        u32::from(widths[usize::from(like - b' ')])
    };
    // `wrap` asks about every character, so most must not allocate.
    let thousandths: u32 = if text.is_ascii() {
        text.bytes().map(of_byte).sum()
    } else {
        encode(text).into_iter().flatten().map(of_byte).sum()
    };
    thousandths as f32 * font.size / 1000.0
}

/// Breaks text into lines that fit, between words where it can.
pub fn wrap(text: &str, font: Font, room: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    let (mut start, mut used, mut last_space) = (0, 0.0, None);
    for (at, c) in text.char_indices() {
        let end = at + c.len_utf8();
        if c == ' ' {
            last_space = Some(at);
        }
        used += width(&text[at..end], font);
        if used > room && at > start {
            lines.push(&text[start..last_space.unwrap_or(at)]);
            start = last_space.take().map_or(at, |space| space + 1);
            used = width(&text[start..end], font);
        }
    }
    lines.push(&text[start..]);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn western_european_letters_and_marks_are_encoded() {
        assert_eq!(encode("„Größe“").unwrap(), b"\x84Gr\xf6\xdfe\x93");
        assert_eq!(encode("œ\u{202f}→").unwrap(), b"\x9c ->");
    }

    #[test]
    fn lines_break_between_words_and_within_long_numbers() {
        let font = Font::new(10.0);
        let room = width("00000", font) + 0.1;
        assert_eq!(wrap("12 34 567 123456789012", font, room), ["12 34", "567", "12345", "67890", "12"]);
        assert_eq!(wrap("äö", font, 0.0), ["ä", "ö"]);
    }
}
