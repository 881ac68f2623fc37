//! Tables as a CSV file that spreadsheets open without changing a cell or running one.

use csv::{Terminator, WriterBuilder};

use super::download::Download;
use super::table::{Cell, Table};
use crate::text::Text;
use crate::text::direction::is_direction_mark;

/// Without it Excel does not read UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Spreadsheets show longer numbers rounded.
const LARGEST_PLAIN_NUMBER: u64 = 99_999_999_999;
/// Excel's limit on one string in a formula.
const LONGEST_LITERAL: usize = 255;
/// Excel's limit on a formula is twice this, and nothing so long is taken for a number.
const LONGEST_PROTECTED_TEXT: usize = 4000;

/// `stem.csv`, with the tables one below another and an empty row between them.
pub fn download(stem: &str, tables: &[Table], t: &Text) -> Download {
    let mut rows: Vec<Vec<String>> = Vec::new();
    for table in tables {
        if !rows.is_empty() {
            rows.push(Vec::new());
        }
        rows.push(table.head.iter().map(|name| as_text(name)).collect());
        rows.extend(table.rows.iter().map(|row| row.iter().map(|cell| content(cell, t)).collect()));
    }

    // Strict readers want every row to be as long as the first.
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut writer = WriterBuilder::new()
        .delimiter(t.language.csv_separator)
        .terminator(Terminator::CRLF)
        .from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
    for mut row in rows {
        row.resize(columns, String::new());
        // Rows of one length cannot fail to go into memory.
        let _ = writer.write_record(row);
    }
    let bytes = writer.into_inner().unwrap_or_default();
    Download { name: format!("{stem}.csv"), media_type: "text/csv;charset=utf-8", bytes }
}

fn content(cell: &Cell, t: &Text) -> String {
    match cell {
        Cell::Text(text) => as_text(text),
        Cell::Count(count) if *count > LARGEST_PLAIN_NUMBER => as_text(&count.to_string()),
        Cell::Count(count) => count.to_string(),
        Cell::Share(share) => t.decimal(*share, 6),
    }
}

/// What could run as a formula gets an apostrophe. What could be taken for a number or a date, such
/// as `0101` or `3-3-1`, becomes `="0101"`, which shows exactly that text.
fn as_text(text: &str) -> String {
    // A spreadsheet lays cells out itself, and unseen marks would hide a formula from the checks below.
    let text = &*text.replace(is_direction_mark, "");
    let is_plain_number =
        text.parse().is_ok_and(|number: u64| number <= LARGEST_PLAIN_NUMBER && number.to_string() == text);
    match text.trim_start().chars().next() {
        Some('=' | '+' | '-' | '@') => format!("'{text}"),
        _ if looks_like_a_value(text) && !is_plain_number && text.len() <= LONGEST_PROTECTED_TEXT => {
            let chars: Vec<char> = text.chars().collect();
            let literals: Vec<String> =
                chars.chunks(LONGEST_LITERAL).map(|part| quoted(&String::from_iter(part))).collect();
            format!("={}", literals.join("&"))
        }
        _ => text.to_owned(),
    }
}

/// A number, a date, a truth value or an error, to a spreadsheet in one of the app's languages.
fn looks_like_a_value(text: &str) -> bool {
    const WHOLE: &str = "true false wahr falsch verdadero verdadeiro falso vrai faux prawda fałsz doğru yanlış істина \
                         хибність #n/a #nv #n/d #div/0! #value! #wert! #ref! #name? #num! #null!";
    const MONTHS: &str = "january february march april may june july august september october november december \
                          januar februar märz mrz mai juni juli oktober dezember enero febrero marzo abril mayo junio \
                          julio agosto septiembre octubre noviembre diciembre janvier février mars avril juin juillet \
                          août décembre janeiro fevereiro março maio junho julho setembro outubro dezembro styczeń \
                          luty kwiecień maj czerwiec lipiec sierpień wrzesień październik listopad grudzień ocak \
                          şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık січень лютий березень \
                          квітень травень червень липень серпень вересень жовтень листопад грудень";
    let text = text.trim().to_lowercase();
    let is_month = |word: &str| word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word));
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    text.starts_with(|c: char| c.is_ascii_digit() || ".,".contains(c))
        || text.contains(|c: char| c.is_ascii_digit()) && words.all(is_month)
        || WHOLE.split(' ').any(|word| word == text)
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Text;

    fn csv(tables: &[Table], language: &str) -> String {
        String::from_utf8(download("test", tables, Text::in_language(language)).bytes).unwrap()
    }

    #[test]
    fn tables_follow_each_other_in_the_languages_notation() {
        let row = vec![Cell::Count(1000), Cell::Share(0.25), Cell::Text("a \"b\"".into())];
        let tables = [Table { rows: vec![row], ..Table::new(&["A", "B", "C"]) }, Table::new(&["Größe"])];
        assert_eq!(csv(&tables, "en"), "\u{feff}A,B,C\r\n1000,0.250000,\"a \"\"b\"\"\"\r\n,,\r\nGröße,,\r\n");
        assert!(csv(&tables, "de").contains("\r\n1000;0,250000;"));
    }

    #[test]
    fn text_is_neither_run_nor_read_as_a_number() {
        assert_eq!(as_text(" =1+1"), "' =1+1");
        assert_eq!(as_text("101"), "101");
        assert_eq!(as_text(&"1, ".repeat(3000)), "1, ".repeat(3000));
        assert_eq!(as_text("@x"), "'@x");
        for value in ["May 5", "Sept-24", "März 2026", "TRUE", "falsch", "$5", "(5)", "#N/A"] {
            assert_eq!(as_text(value), format!("=\"{value}\""));
        }
        for text in ["May", "Team 5", "True North", "Marco 5"] {
            assert_eq!(as_text(text), text);
        }
        assert_eq!(as_text("0101"), "=\"0101\"");
        assert_eq!(as_text("1\"&A1&\""), "=\"1\"\"&A1&\"\"\"");
        assert_eq!(as_text(&"1".repeat(256)), format!("=\"{}\"&\"1\"", "1".repeat(255)));
        assert_eq!(content(&Cell::Count(u64::MAX), Text::english()), "=\"18446744073709551615\"");
    }
}
