//! A worksheet and its key are the same page, with lines to write on or with the answers.

use std::fmt::Write;

use super::page::{group, paragraph};
use crate::export::table::{Cell, Table};
use crate::text::Text;

pub struct Task {
    pub question: String,
    /// HTML, such as a table to fill in.
    pub material: String,
    /// Empty where the material itself is filled in.
    pub answer: String,
}

impl Task {
    pub fn written(question: impl Into<String>, answer: impl Into<String>) -> Self {
        Self { question: question.into(), material: String::new(), answer: answer.into() }
    }
}

pub fn to_html(tasks: &[Task], is_key: bool) -> String {
    let mut html = String::new();
    for (index, Task { question, material, answer }) in tasks.iter().enumerate() {
        let question = paragraph("", &format!("**{}.** {question}", index + 1));
        let _ = write!(html, "{question}{material}");
        if !answer.is_empty() {
            html += &answer_space(answer, is_key);
        }
    }
    html
}

pub fn answer_space(answer: &str, is_key: bool) -> String {
    if is_key { paragraph("sheet-answer", answer) } else { group("sheet-lines", &"<i></i>".repeat(3)) }
}

/// The table, with all but its first column left blank unless this is the key.
pub fn to_fill_in(mut table: Table, is_key: bool, t: &Text) -> String {
    for cell in table.rows.iter_mut().flat_map(|row| row.iter_mut().skip(1)).filter(|_| !is_key) {
        *cell = Cell::Text(String::new());
    }
    table.to_html(t)
}
