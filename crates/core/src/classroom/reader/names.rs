//! Which text beside a code is the team's name.

use super::cells::{self, DELIMITERS};

/// Words in the heading of a column of names, the surest first. Forms add a column "Name" of their
/// own, which holds the account's name.
const NAME_HEADINGS: [&str; 6] = ["team", "group", "gruppe", "pair", "paar", "name"];

/// A table's row of headings.
pub struct Headings {
    delimiter: u8,
    pub columns: usize,
    /// The columns that may hold names, the surest first.
    named: Vec<usize>,
}

impl Headings {
    /// `None` unless the row has a heading for codes and another for names.
    pub fn of(row: &str) -> Option<Self> {
        if !row.to_ascii_lowercase().contains("code") {
            return None;
        }
        DELIMITERS.into_iter().find_map(|delimiter| {
            let heading = |cell: &String| cell.to_ascii_lowercase().replace("username", "").replace("nutzername", "");
            let headings: Vec<String> = cells::split(row, delimiter).iter().map(heading).collect();
            let codes = headings.iter().position(|heading| heading.contains("code"))?;
            let mut named = Vec::new();
            for word in NAME_HEADINGS {
                named.extend((0..headings.len()).filter(|&column| column != codes && headings[column].contains(word)));
            }
            (!named.is_empty()).then_some(Self { delimiter, columns: headings.len(), named })
        })
    }

    /// `None` if the row does not fit the headings. `code` is the row's code as it was written.
    pub fn name_in(&self, row: &str, code: &str) -> Option<String> {
        let row = cells::split(row, self.delimiter);
        let mut candidates =
            self.named.iter().filter_map(|&column| row.get(column)).filter(|cell| !cell.contains(code));
        let name = candidates.find(|name| !name.is_empty()).cloned();
        (2..=self.columns).contains(&row.len()).then(|| name.unwrap_or_default())
    }
}

/// The name in the text before a code, or else in the text after it.
pub fn beside(before: &str, after: &str) -> String {
    let delimiter = |c: Option<char>| DELIMITERS.into_iter().find(|&delimiter| c == Some(delimiter.into()));
    let (before_cell, after_cell) = (before.trim_end_matches([' ', '"']), after.trim_start_matches([' ', '"']));
    let name = match delimiter(before_cell.chars().next_back()) {
        Some(delimiter) => in_cells(before_cell, delimiter),
        None => in_message(before),
    };
    match delimiter(after_cell.chars().next()) {
        _ if !name.is_empty() => name,
        Some(delimiter) => in_cells(after_cell, delimiter),
        None => in_message(after),
    }
}

/// Every cell that a form would not have added itself, since "Ada, Ben" may be one name.
fn in_cells(row: &str, delimiter: u8) -> String {
    let mut cells = cells::split(row, delimiter);
    cells.retain(|cell| !cell.is_empty());
    let is_alone = cells.len() == 1;
    cells.retain(|cell| {
        let is_number = cell.bytes().all(|byte| byte.is_ascii_digit());
        let is_address = cell.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'));
        let is_metadata = is_number || is_address || ["anonymous", "anonym"].contains(&cell.as_str());
        !without_time(cell).is_empty() && (is_alone || !is_metadata)
    });
    cells.join(", ")
}

/// As in `Foxes: `, ` (Foxes)` or `[10:32] Foxes: our code is `.
fn in_message(text: &str) -> String {
    let is_padding = |c: char| c.is_whitespace() || ":,;|–—".contains(c);
    let message = without_time(text.trim());
    let name = match message.split_once(": ") {
        Some((sender, said)) if message != text.trim() || said.to_ascii_lowercase().contains("code") => sender,
        _ => message,
    };
    let name = name.trim_matches(is_padding);
    let name = name.strip_prefix("- ").or(name.strip_suffix(" -")).or(name.strip_suffix(" =")).unwrap_or(name);
    let name = name.strip_prefix('(').and_then(|name| name.strip_suffix(')')).unwrap_or(name);
    let name = name.strip_prefix('"').and_then(|name| name.strip_suffix('"')).unwrap_or(name);
    let is_punctuation = name.chars().all(|c| c.is_ascii_punctuation());
    if is_punctuation { String::new() } else { cells::unguarded(name) }
}

/// The text after any date and time that it starts with.
fn without_time(text: &str) -> &str {
    let mut rest = text;
    loop {
        let (word, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        let word = word.trim_matches(['[', ']', '(', ')', ',']);
        let is_figure = word.bytes().all(|byte| byte.is_ascii_digit() || b":/.-+TZ".contains(&byte));
        let has_parts = word.matches(['/', '.', '-']).count() >= 2 || word.contains(':') && !word.ends_with(':');
        let is_time = is_figure && has_parts && word.starts_with(|c: char| c.is_ascii_digit());
        let is_suffix =
            ["AM", "PM", "Uhr", "-", "CET", "CEST", "MEZ", "MESZ"].iter().any(|s| s.eq_ignore_ascii_case(word))
                || word.starts_with("GMT")
                || word.starts_with("UTC");
        if !(is_time || is_suffix && rest.len() < text.len()) {
            return rest;
        }
        rest = after.trim_start();
    }
}
