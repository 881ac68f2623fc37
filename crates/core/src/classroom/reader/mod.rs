//! Finds codes and team names in any text: a chat, a spreadsheet's column or a form's export.
//!
//! Codes are found by their checksums alone. Rows and cells only serve to pick the names, so an
//! unusual layout can cost a name but never a code.

mod cells;
mod names;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::vec;

use super::HandIn;
use super::code::{self, CodeError};
use names::Headings;

#[derive(Debug, PartialEq)]
pub enum Finding {
    Code {
        hand_in: HandIn,
        name: String,
    },
    Refused(CodeError),
    NoCode,
    /// A table's headings. Whatever came before them was its title.
    Headings,
    /// An empty row, or the end of a row that held a code.
    Nothing,
}

/// Gives one finding at a time, so that a long text need not block the page.
#[derive(Default)]
pub struct Reader {
    text: String,
    /// The row being read, and its first line's number, from 1.
    row: Range<usize>,
    pub line: usize,
    /// Where the search for a further code in this row goes on.
    resume_at: Option<usize>,
    /// For a row with several codes: whether it starts with one.
    names_follow_codes: bool,
    /// Whether a damaged code stood before the latest one found, and is still to be reported.
    passed_damaged: bool,
    later_rows: vec::IntoIter<Range<usize>>,
    headings: Option<Headings>,
    has_seen_code: bool,
}

impl Reader {
    pub fn new(text: String) -> Self {
        Self { later_rows: cells::rows(&text).into_iter(), text, line: 1, ..Self::default() }
    }

    /// The row of the latest finding.
    pub fn row(&self) -> &str {
        &self.text[self.row.clone()]
    }

    fn enter_next_row(&mut self) -> Option<usize> {
        let row = self.later_rows.next()?;
        self.line += cells::line_breaks(&self.text[self.row.start..row.start]);
        self.row = row;
        Some(self.row.start)
    }

    fn row_without_code(&mut self) -> Finding {
        if self.row().chars().all(|c| c.is_whitespace() || ",;\"".contains(c)) {
            return Finding::Nothing;
        }
        let is_wider = |new: &Headings| self.headings.as_ref().is_none_or(|old| new.columns >= old.columns);
        match (!self.has_seen_code).then(|| Headings::of(self.row())).flatten().filter(is_wider) {
            None if code::has_lookalike(self.row()) => Finding::Refused(CodeError::Damaged),
            None => Finding::NoCode,
            headings => {
                self.headings = headings;
                Finding::Headings
            }
        }
    }

    /// `from` is where the row's previous code ended, or where the row starts.
    fn name_for(&self, code: Range<usize>, from: usize) -> String {
        let (before, after) = (&self.text[from..code.start], &self.text[code.end..self.row.end]);
        let next = code::find(after).map(|(next, _)| next.start);
        if from == self.row.start && next.is_none() {
            let in_column = self.headings.as_ref().and_then(|table| table.name_in(self.row(), &self.text[code]));
            return in_column.unwrap_or_else(|| names::beside(before, after));
        }
        if self.names_follow_codes {
            names::beside("", &after[..next.unwrap_or(after.len())])
        } else {
            names::beside(before, "")
        }
    }
}

impl Iterator for Reader {
    type Item = Finding;

    fn next(&mut self) -> Option<Finding> {
        if std::mem::take(&mut self.passed_damaged) {
            return Some(Finding::Refused(CodeError::Damaged));
        }
        let from = self.resume_at.take().or_else(|| self.enter_next_row())?;
        let rest = &self.text[from..self.row.end];
        let Some((place, read)) = code::find(rest) else {
            return Some(match from == self.row.start {
                true => self.row_without_code(),
                false if self.headings.is_none() && code::has_lookalike(rest) => Finding::Refused(CodeError::Damaged),
                false => Finding::Nothing,
            });
        };
        let before = &rest[..place.start];
        // A table has one code in a row, and other columns may hold anything.
        self.passed_damaged = self.headings.is_none() && code::has_lookalike(before);
        if from == self.row.start {
            self.names_follow_codes = before.trim_matches([' ', '"']).is_empty();
        }
        let place = from + place.start..from + place.end;
        self.has_seen_code = true;
        self.resume_at = Some(place.end);
        Some(read.map_or_else(Finding::Refused, |hand_in| Finding::Code { hand_in, name: self.name_for(place, from) }))
    }
}
