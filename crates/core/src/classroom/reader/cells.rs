//! Rows and cells, read so leniently that a chat passes through unharmed.

pub const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// The first row and the text after it. A line break within a quoted cell ends no row.
pub fn split_row(text: &str) -> (&str, &str) {
    let bytes = text.as_bytes();
    let mut at = 0;
    while at < bytes.len() && !matches!(bytes[at], b'\n' | b'\r') {
        let opens_cell = bytes[at] == b'"' && (at == 0 || DELIMITERS.contains(&bytes[at - 1].into()));
        at += if opens_cell { quoted_length(&text[at..]).unwrap_or(1) } else { 1 };
    }
    let (row, rest) = text.split_at(at);
    (row, rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(""))
}

/// A `\r\n` is one.
pub fn line_breaks(text: &str) -> usize {
    let bytes = text.as_bytes();
    (0..bytes.len()).filter(|&at| bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n')).count()
}

/// The length of the quoted cell that the text starts with. A stray quotation mark starts none.
fn quoted_length(text: &str) -> Option<usize> {
    let mut rest = text.strip_prefix('"')?;
    loop {
        rest = rest.split_once('"')?.1;
        match rest.strip_prefix('"') {
            Some(after_pair) => rest = after_pair,
            None => break,
        }
    }
    let next = rest.trim_start_matches(' ').chars().next();
    next.is_none_or(|c| DELIMITERS.contains(&c) || c == '\n' || c == '\r').then_some(text.len() - rest.len())
}

/// The cells as they were written, with their quotation marks.
pub fn split(row: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut rest = Some(row);
    std::iter::from_fn(move || {
        let text = rest?;
        let padding = text.len() - text.trim_start_matches(' ').len();
        let quoted = padding + quoted_length(&text[padding..]).unwrap_or(0);
        let end = text[quoted..].find(delimiter).map_or(text.len(), |at| quoted + at);
        rest = text.get(end + 1..);
        Some(&text[..end])
    })
}

/// What a cell says, without its quotation marks or the guards that keep it text in a spreadsheet.
pub fn content(cell: &str) -> String {
    let unquoted = |text: &str| Some(text.strip_prefix('"')?.strip_suffix('"')?.replace("\"\"", "\""));
    let cell = unquoted(cell.trim()).unwrap_or_else(|| cell.trim().to_owned());
    match cell.as_bytes() {
        [b'\'', b'=' | b'+' | b'-' | b'@', ..] => cell[1..].to_owned(),
        [b'=', b'"', b'0'..=b'9' | b'.' | b',', ..] => unquoted(&cell[1..]).unwrap_or(cell),
        _ => cell,
    }
}
