//! Writes drawings as the pages of a PDF file. One unit of a drawing is one point.
//!
//! Paths and text in a standard font need so little of the format that a library for it would be
//! five times the size of this, mostly for printing floats. Here all lengths are whole hundredths.

use std::fmt::{self, Write};

use super::helvetica;
use crate::report::drawing::Theme;
use crate::report::drawing::{Align, Drawing, Font, Ink, Mark, Point, Shape};

/// The objects before the pages are the catalogue, the page tree, the title and two fonts.
const FIRST_PAGE_OBJECT: usize = 6;

pub fn write(pages: &[Drawing], title: &str, language: &str) -> Vec<u8> {
    let mut file = File { text: String::from("%PDF-1.4\n"), offsets: Vec::new() };
    // Writing to a string cannot fail.
    let _ = file.write_document(pages, title, language);
    file.text.into_bytes()
}

struct File {
    text: String,
    /// Where each object starts. Objects are numbered from 1 in the order written.
    offsets: Vec<usize>,
}

impl File {
    fn write_document(&mut self, pages: &[Drawing], title: &str, language: &str) -> fmt::Result {
        let page_object = |page: usize| FIRST_PAGE_OBJECT + 2 * page;
        let kids: String = (0..pages.len()).map(|page| format!("{} 0 R ", page_object(page))).collect();
        let title: String = title.encode_utf16().map(|unit| format!("{unit:04x}")).collect();
        self.object(&format!("<</Type/Catalog/Pages 2 0 R/Lang({language})>>"))?;
        self.object(&format!("<</Type/Pages/Kids[{kids}]/Count {}>>", pages.len()))?;
        self.object(&format!("<</Title<feff{title}>>>"))?;
        for font in ["Helvetica", "Helvetica-Bold"] {
            self.object(&format!("<</Type/Font/Subtype/Type1/BaseFont/{font}/Encoding/WinAnsiEncoding>>"))?;
        }
        for (page, drawing) in pages.iter().enumerate() {
            let (width, height, contents) = (drawing.width as u32, drawing.height as u32, page_object(page) + 1);
            self.object(&format!(
                "<</Type/Page/Parent 2 0 R/MediaBox[0 0 {width} {height}]/Contents {contents} 0 R\
                 /Resources<</Font<</Regular 4 0 R/Bold 5 0 R>>>>>>"
            ))?;
            // Hundredths of a point from the top left corner, and round ends to lines.
            let mut content = Content(format!("0.01 0 0 -0.01 0 {height} cm 1 J 1 j\n"));
            drawing.marks.iter().try_for_each(|mark| content.paint(mark))?;
            self.object(&format!("<</Length {}>>\nstream\n{}\nendstream", content.0.len(), content.0))?;
        }

        let (start, size) = (self.text.len(), self.offsets.len() + 1);
        writeln!(self.text, "xref\n0 {size}\n0000000000 65535 f ")?;
        self.offsets.iter().try_for_each(|offset| writeln!(self.text, "{offset:010} 00000 n "))?;
        writeln!(self.text, "trailer\n<</Size {size}/Root 1 0 R/Info 3 0 R>>\nstartxref\n{start}\n%%EOF")
    }

    fn object(&mut self, body: &str) -> fmt::Result {
        self.offsets.push(self.text.len());
        writeln!(self.text, "{} 0 obj\n{body}\nendobj", self.offsets.len())
    }
}

/// The operators that paint one page.
struct Content(String);

impl Content {
    fn paint(&mut self, Mark { shape, style, .. }: &Mark) -> fmt::Result {
        if let Some(ink) = style.fill {
            self.colour(ink, "rg")?;
        }
        if let Some((ink, width)) = style.stroke {
            self.colour(ink, "RG")?;
            self.lengths(&[width], "w")?;
        }
        match shape {
            Shape::Text { at, text, font } => return self.show(text, *at, *font),
            Shape::Circle { centre, radius } => self.trace_circle(*centre, *radius)?,
            Shape::Path { points, .. } if points.is_empty() => return Ok(()),
            Shape::Path { points, closed } => {
                for (index, &(x, y)) in points.iter().enumerate() {
                    self.lengths(&[x, y], if index == 0 { "m" } else { "l" })?;
                }
                self.0.push_str(if *closed { "h " } else { "" });
            }
        }
        self.0.write_str(match (style.fill, style.stroke) {
            (Some(_), Some(_)) => "B\n",
            (Some(_), None) => "f\n",
            (None, Some(_)) => "S\n",
            (None, None) => "n\n",
        })
    }

    fn show(&mut self, text: &str, (x, y): Point, font: Font) -> fmt::Result {
        const HALF_CAPITAL: f32 = 0.36;
        let left = match font.align {
            Align::Left => x,
            Align::Centre => x - helvetica::width(text, font) / 2.0,
            Align::Right => x - helvetica::width(text, font),
        };
        self.0.push_str(if font.bold { "BT /Bold 1 Tf " } else { "BT /Regular 1 Tf " });
        self.lengths(&[font.size, 0.0, 0.0, -font.size, left, y + font.size * HALF_CAPITAL], "Tm")?;
        self.0.push('(');
        for byte in helvetica::encode(text) {
            if byte.is_ascii() && !matches!(byte, b'(' | b')' | b'\\') {
                self.0.push(byte.into());
            } else {
                write!(self.0, "\\{}{}{}", byte >> 6, byte >> 3 & 7, byte & 7)?;
            }
        }
        self.0.write_str(") Tj ET\n")
    }

    /// PDF has no arcs, but one cubic curve makes a good quarter of a circle.
    fn trace_circle(&mut self, (x, y): Point, radius: f32) -> fmt::Result {
        const HANDLE: f32 = 0.5523;
        let (mut dx, mut dy) = (radius, 0.0);
        self.lengths(&[x + dx, y], "m")?;
        for _ in 0..4 {
            let (next_dx, next_dy) = (-dy, dx);
            let first = (x + dx + next_dx * HANDLE, y + dy + next_dy * HANDLE);
            let second = (x + next_dx + dx * HANDLE, y + next_dy + dy * HANDLE);
            self.lengths(&[first.0, first.1, second.0, second.1, x + next_dx, y + next_dy], "c")?;
            (dx, dy) = (next_dx, next_dy);
        }
        self.0.write_str("h ")
    }

    fn lengths(&mut self, lengths: &[f32], operator: &str) -> fmt::Result {
        lengths.iter().try_for_each(|length| write!(self.0, "{} ", (length * 100.0).round() as i32))?;
        write!(self.0, "{operator} ")
    }

    fn colour(&mut self, ink: Ink, operator: &str) -> fmt::Result {
        // On paper the card is the paper itself.
        for channel in if ink == Ink::Card { Ink::White } else { ink }.rgb(Theme::Light) {
            let thousandths = u32::from(channel) * 1000 / 255;
            write!(self.0, "{}.{:03} ", thousandths / 1000, thousandths % 1000)?;
        }
        write!(self.0, "{operator} ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Readers repair a wrong index without a word, so reading a file back would not show it.
    #[test]
    fn the_index_points_at_every_object_and_text_cannot_end_its_string() {
        let mut page = Drawing::new(100.0, 100.0);
        page.text((1.0, 1.0), "ä) Tj \\", Font::new(9.0), Ink::Text);
        let file = String::from_utf8(write(&[page.clone(), page], "Größe", "de")).unwrap();
        assert!(file.contains(r"(\344\051 Tj \134) Tj"));

        let start: usize = file.lines().nth_back(1).unwrap().parse().unwrap();
        let entries: Vec<&str> = file[start..].lines().skip(3).take_while(|&line| line != "trailer").collect();
        assert!(file[start..].starts_with("xref\n0 10\n") && entries.len() == 9);
        for (number, entry) in (1..).zip(entries) {
            assert!(file[entry[..10].parse().unwrap()..].starts_with(&format!("{number} 0 obj")));
        }
    }
}
