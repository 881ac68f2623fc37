//! The line that "Hand in" copies: `Nimlab [name] CODE [sentence]`. It is the same in every language.

use std::ops::Range;

const OPENING: &str = "Nimlab [";

pub fn write(name: &str, code: &str, sentence: &str) -> String {
    format!("{OPENING}{}] {code} [{}]", enclosable(name), enclosable(sentence))
}

/// Without what would end its brackets or its line, or be doubled in a CSV file.
fn enclosable(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ").replace('[', "(").replace(']', ")").replace('"', "”")
}

#[derive(Debug, PartialEq)]
pub struct Line<'a> {
    pub place: Range<usize>,
    pub name: &'a str,
    pub sentence: &'a str,
}

impl<'a> Line<'a> {
    /// The line that a code in the text is part of. One whose end was cut off keeps what is left of its sentence.
    pub fn around(text: &'a str, code: Range<usize>) -> Option<Self> {
        let before = text[..code.start].trim_end().strip_suffix(']')?;
        let start = before.rfind(OPENING)?;
        let name = Some(&before[start + OPENING.len()..]).filter(|name| !name.contains(']'))?;
        let Some(rest) = text[code.end..].trim_start().strip_prefix('[') else {
            return Some(Self { place: start..code.end, name, sentence: "" });
        };
        let (sentence, after) = rest.split_once(']').unwrap_or((rest, ""));
        Some(Self { place: start..text.len() - after.len(), name, sentence })
    }
}

/// In a text that has no good code: what stands in the code's place in each line, however little it looks like one.
pub fn attempts(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    text.split(OPENING).enumerate().filter_map(move |(index, line)| {
        let line_end = start + line.len();
        start = line_end + OPENING.len();
        let (_, rest) = line.split_once(']').filter(|_| index > 0)?;
        let rest = rest.trim_start();
        let attempt = rest.split(['[', ',', ';', '\t', '"']).next()?.trim_end();
        Some(line_end - rest.len()..line_end - rest.len() + attempt.len())
    })
}
