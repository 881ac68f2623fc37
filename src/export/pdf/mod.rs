//! A document as a PDF file, on as many A4 pages as it needs. All text can be selected.

mod file;
mod helvetica;

use std::mem;

use super::document::{Document, Part};
use super::download::Download;
use super::drawing::{Align, Drawing, Font, Ink, Shape, Style};
use super::table::Table;
use crate::text::Text;

const PAGE: (f32, f32) = (595.0, 842.0);
const MARGIN: f32 = (PAGE.0 - Document::WIDTH) / 2.0;
const BOTTOM: f32 = PAGE.1 - MARGIN;
const LINE_SPACING: f32 = 1.35;
const CELL_PADDING: f32 = 4.0;

const TITLE: Font = Font::new(20.0).bold().aligned(Align::Left);
const HEADING: Font = Font::new(13.0).bold().aligned(Align::Left);
const BODY: Font = Font::new(10.5).aligned(Align::Left);
const CELL: Font = Font::new(9.0).aligned(Align::Left);

/// `None` if the standard fonts lack one of its letters.
pub fn download(document: &Document, t: &Text) -> Option<Download> {
    let pages = Layout::of(document, t).into_pages();
    let is_writable = |shape: &Shape| !matches!(shape, Shape::Text { text, .. } if !helvetica::can_write(text));
    pages.iter().flat_map(|page| &page.marks).all(|mark| is_writable(&mark.shape)).then(|| Download {
        name: format!("{}.pdf", document.stem),
        media_type: "application/pdf",
        bytes: file::write(&pages, &document.title, t.language.tag),
    })
}

struct Layout {
    full_pages: Vec<Drawing>,
    page: Drawing,
    /// How far down the page is filled.
    y: f32,
}

impl Layout {
    fn of(document: &Document, t: &Text) -> Self {
        let mut layout = Self { full_pages: Vec::new(), page: Drawing::new(PAGE.0, PAGE.1), y: MARGIN };
        layout.lines(&document.title, TITLE);
        for part in &document.parts {
            match part {
                Part::Heading(text) => layout.heading(text),
                Part::Paragraph(text) => layout.lines(text, BODY),
                Part::Drawing(drawing) => layout.drawing_within(drawing.clone(), BOTTOM - MARGIN),
                Part::Filling(drawing, room) => layout.drawing_within(drawing.clone(), BOTTOM - layout.y - room),
                Part::Table(table) | Part::Digits(table) => layout.table(table, t),
            }
        }
        layout
    }

    fn heading(&mut self, text: &str) {
        self.y += HEADING.size / 2.0;
        // A heading is never the last thing on its page.
        self.make_room(HEADING.size * 6.0);
        self.lines(text, HEADING);
    }

    fn drawing_within(&mut self, drawing: Drawing, most_height: f32) {
        let scale = (Document::WIDTH / drawing.width).min(most_height / drawing.height).min(1.0);
        let height = drawing.height * scale;
        self.make_room(height);
        self.page.place(drawing, (MARGIN, self.y), scale);
        self.y += height + BODY.size;
    }

    /// Long cells wrap, and the head is repeated on each page.
    fn table(&mut self, table: &Table, t: &Text) {
        let rows: Vec<Vec<String>> =
            table.rows.iter().map(|row| row.iter().map(|cell| cell.shown(t)).collect()).collect();
        let widths = column_widths(&table.head, &rows);
        let head = row_drawing(&table.head, &widths, true);
        for (index, cells) in rows.iter().enumerate() {
            let row = row_drawing(cells, &widths, false);
            let head_height = if index == 0 { head.height } else { 0.0 };
            if self.make_room(head_height + row.height) || index == 0 {
                self.stack(head.clone());
            }
            self.stack(row);
        }
        self.y += BODY.size;
    }

    fn into_pages(mut self) -> Vec<Drawing> {
        self.full_pages.push(self.page);
        let count = self.full_pages.len();
        for (page, number) in self.full_pages.iter_mut().zip(1_usize..) {
            let footer = format!("Nimlab · {number} / {count}");
            page.text((PAGE.0 / 2.0, BOTTOM + MARGIN / 2.0), &footer, Font::new(8.0), Ink::Muted);
        }
        self.full_pages
    }

    fn lines(&mut self, text: &str, font: Font) {
        let height = font.size * LINE_SPACING;
        for line in helvetica::wrap(text, font, Document::WIDTH) {
            self.make_room(height);
            self.page.text((MARGIN, self.y + height / 2.0), line, font, Ink::Text);
            self.y += height;
        }
        self.y += font.size * 0.4;
    }

    fn stack(&mut self, row: Drawing) {
        let top = self.y;
        self.y += row.height;
        self.page.place(row, (MARGIN, top), 1.0);
    }

    /// Whether that took a new page.
    fn make_room(&mut self, height: f32) -> bool {
        let is_full = self.y + height > BOTTOM && !self.page.marks.is_empty();
        if is_full {
            self.full_pages.push(mem::replace(&mut self.page, Drawing::new(PAGE.0, PAGE.1)));
            self.y = MARGIN;
        }
        is_full
    }
}

/// Each column gets what it needs. Where that is too much, the widest share what the others leave.
fn column_widths(head: &[String], rows: &[Vec<String>]) -> Vec<f32> {
    let needs = |(column, name): (usize, &String)| {
        let cells = rows.iter().filter_map(|row| row.get(column)).map(|cell| helvetica::width(cell, CELL));
        cells.fold(helvetica::width(name, CELL.bold()), f32::max) + 2.0 * CELL_PADDING + 1.0
    };
    let needs: Vec<f32> = head.iter().enumerate().map(needs).collect();
    let mut cap = Document::WIDTH;
    while needs.iter().map(|need| need.min(cap)).sum::<f32>() > Document::WIDTH {
        cap -= 1.0;
    }
    needs.iter().map(|need| need.min(cap)).collect()
}

fn row_drawing(cells: &[String], widths: &[f32], is_head: bool) -> Drawing {
    let font = if is_head { CELL.bold() } else { CELL };
    let line_height = font.size * LINE_SPACING;
    let wrapped = cells.iter().zip(widths).map(|(cell, width)| helvetica::wrap(cell, font, width - 2.0 * CELL_PADDING));
    let wrapped: Vec<Vec<&str>> = wrapped.collect();
    let height = wrapped.iter().map(Vec::len).max().unwrap_or(1) as f32 * line_height + CELL_PADDING;

    let mut row = Drawing::new(widths.iter().sum(), height);
    if is_head {
        row.rect((0.0, 0.0), (row.width, height), Style::fill(Ink::Band));
    }
    row.line(vec![(0.0, height), (row.width, height)], Ink::Grid, 0.5);
    let mut left = CELL_PADDING;
    for (lines, width) in wrapped.iter().zip(widths) {
        for (index, line) in lines.iter().enumerate() {
            row.text((left, CELL_PADDING / 2.0 + (index as f32 + 0.5) * line_height), line, font, Ink::Text);
        }
        left += width;
    }
    row
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::export::table::Cell;
    use crate::text::Text;

    #[test]
    fn a_long_table_keeps_every_digit_within_the_margins_under_a_repeated_head() {
        let mut table = Table::new(&["Heap", "Size"]);
        table.rows = vec![vec![Cell::Count(1), Cell::Text("7".repeat(200))]; 64];
        let mut document = Document::new("Title", "test");
        document.add(Part::Table(table));
        let pages = Layout::of(&document, Text::english()).into_pages();
        assert!(pages.len() >= 3);

        let mut sevens = 0;
        for page in &pages {
            let mut heads = 0;
            let (_footer, marks) = page.marks.split_last().unwrap();
            for mark in marks {
                if let Shape::Text { at: (x, y), text, font } = &mark.shape {
                    assert!(x + helvetica::width(text, *font) <= PAGE.0 - MARGIN && *y < BOTTOM);
                    sevens += text.matches('7').count();
                    heads += text.matches("Size").count();
                }
            }
            assert_eq!(heads, 1);
        }
        assert_eq!(sevens, 64 * 200);
        assert!(download(&document, Text::english()).unwrap().bytes.starts_with(b"%PDF-"));
    }

    #[test]
    fn a_letter_that_the_fonts_lack_gives_no_file() {
        for (title, is_written) in [("Œufs où ¿qué? Größe", true), ("Kółko", false), ("Yılmaz", false), ("棋", false)]
        {
            assert_eq!(download(&Document::new(title, "test"), Text::english()).is_some(), is_written, "{title}");
        }
    }
}
