//! What stands around the contents of every page, and the bits of HTML that they share.

use super::sheet_name;
use crate::export::drawing::{Drawing, Ink, Shape, Style};
use crate::machine::Words;
use crate::report::markup::{escape, sentence};
use crate::text::excerpt;
use nimlab_core::games::Rules;
use nimlab_core::print::{PrintJob, Sheet};

/// What both A4 and Letter leave between their margins. `style/print.css` has the same.
pub const WIDTH: f32 = 186.0;

pub struct Page<'a> {
    pub sheet: Sheet,
    pub is_key: bool,
    /// Among the pages of its sheet.
    pub number: usize,
    pub of: usize,
    pub body: &'a str,
}

impl Page<'_> {
    pub fn to_html(&self, job: &PrintJob, words: Words) -> String {
        let p = words.t.print;
        let mut title = sheet_name(self.sheet, job.setup.rules, words.t).to_owned();
        if self.is_key {
            title = p.key_to(title);
        }
        if self.of > 1 {
            title = p.part(title, self.number, self.of);
        }
        let is_filled_in = matches!(self.sheet, Sheet::Score | Sheet::Worksheet | Sheet::Nim | Sheet::Puzzles);
        let name_line = if is_filled_in && !self.is_key { paragraph("sheet-name", p.name()) } else { String::new() };

        // The seed tells which key goes with which sheet.
        let set = p.set(excerpt(&job.seed));
        let origin = match (self.sheet, job.setup.rules) {
            (Sheet::Nim, _) => "Nim".to_owned(),
            (Sheet::Puzzles, _) => set,
            (Sheet::Worksheet, Rules::Hexapawn(_)) => format!("{} · {set}", words.summary()),
            _ => words.summary(),
        };
        let (title, origin, body) = (escape(&title), escape(&origin), self.body);
        format!("<header><h2>{title}</h2>{name_line}</header>{body}<footer>Nimlab · {origin}</footer>")
    }
}

/// `html` must be escaped already.
pub fn group(class: &str, html: &str) -> String {
    format!(r#"<div class="{class}">{html}</div>"#)
}

pub fn paragraph(class: &str, text: &str) -> String {
    format!(r#"<p class="{class}">{}</p>"#, sentence(text))
}

/// `name` is for screen readers.
pub fn figure(drawing: Drawing, millimetres_wide: f32, name: &str) -> String {
    let (name, width, svg) = (escape(name), millimetres_wide as u32, with_hollow_tokens(drawing).to_svg());
    format!(r#"<div class="picture" role="img" aria-label="{name}" style="width:{width}mm">{svg}</div>"#)
}

/// In black and white a solid token looks like a dark pawn, and a pencil cannot cross it off.
fn with_hollow_tokens(mut drawing: Drawing) -> Drawing {
    for next in 1..drawing.marks.len() {
        // A token is a disc followed by its white label.
        if let [disc, label] = &mut drawing.marks[next - 1..=next]
            && let (Shape::Circle { radius, .. }, Shape::Text { .. }) = (&disc.shape, &label.shape)
            && let (Some(ink), Some(Ink::White)) = (disc.style.fill, label.style.fill)
        {
            disc.style = Style::fill(Ink::White).outlined(ink, radius * 0.14);
            label.style = Style::fill(Ink::Text);
        }
    }
    drawing
}
