//! Files as editors and spreadsheets save them.

/// What Windows-1252 has at 0x80 to 0x9F. Elsewhere its bytes are Unicode's own numbers.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, and otherwise Windows-1252.
pub fn text(bytes: &[u8]) -> String {
    let zeros = |offset: usize| bytes.iter().take(400).skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect::<String>()
    };
    // Without a mark, UTF-16 shows in the zero that goes with each ASCII character.
    let many = bytes.len().min(400) / 8;
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ if zeros(1) > many => utf16(u16::from_le_bytes),
        _ if zeros(0) > many => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).unwrap_or_else(|_| {
            bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).iter().map(|&byte| windows_1252(byte)).collect()
        }),
    };
    text.trim_start_matches('\u{feff}').to_owned()
}

fn windows_1252(byte: u8) -> char {
    byte.checked_sub(0x80).and_then(|place| WINDOWS_1252.chars().nth(place.into())).unwrap_or(byte.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let clean = "Jörg’s team, 5 € Ÿ";
        for marked in [clean.to_owned(), format!("\u{feff}{clean}")] {
            assert_eq!(text(marked.as_bytes()), clean);
            for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(text(&marked.encode_utf16().flat_map(bytes_of).collect::<Vec<u8>>()), clean);
            }
        }
        assert_eq!(text(b"J\xf6rg\x92s team, 5 \x80 \x9f"), clean);
    }
}
