//! Rows and columns, for the screen and for CSV.

use crate::text::Text;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub head: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Stays text in a spreadsheet, whatever it looks like.
    Text(String),
    Count(u64),
    /// From 0 to 1.
    Share(f64),
}

impl Cell {
    pub fn shown(&self, t: &Text) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Count(count) => t.number(*count),
            Self::Share(share) => t.shell.percent(t.decimal(share * 100.0, 1)),
        }
    }
}

impl Table {
    pub fn new(head: &[&str]) -> Self {
        Self { head: head.iter().map(|&name| name.to_owned()).collect(), rows: Vec::new() }
    }
}
