//! Writes drawings as the pages of a PDF file. One unit of a drawing is one point.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str, TextStr};

use super::helvetica;
use crate::export::drawing::{Align, Drawing, Font, Ink, Mark, Point, Shape, Theme};

const REGULAR: Name = Name(b"Helvetica");
const BOLD: Name = Name(b"Helvetica-Bold");

pub fn write(pages: &[Drawing], title: &str, language: &str) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let page_tree = next.bump();
    pdf.catalog(next.bump()).pages(page_tree).lang(TextStr(language));
    pdf.document_info(next.bump()).title(TextStr(title));
    let fonts = [REGULAR, BOLD].map(|name| (name, next.bump()));
    for (name, id) in fonts {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let ids: Vec<Ref> = pages.iter().map(|_| next.bump()).collect();
    pdf.pages(page_tree).kids(ids.iter().copied()).count(ids.len() as i32);
    for (drawing, id) in pages.iter().zip(ids) {
        let contents = next.bump();
        pdf.stream(contents, &content_of(drawing).finish());
        let mut page = pdf.page(id);
        page.parent(page_tree).media_box(Rect::new(0.0, 0.0, drawing.width, drawing.height)).contents(contents);
        page.resources().fonts().pairs(fonts);
    }
    pdf.finish()
}

fn content_of(drawing: &Drawing) -> Content {
    let mut content = Content::new();
    // A drawing is measured from its top left corner, and a page from the bottom.
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, drawing.height]);
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    drawing.marks.iter().for_each(|mark| paint(&mut content, mark));
    content
}

fn paint(content: &mut Content, Mark { shape, style, .. }: &Mark) {
    if let Some([red, green, blue]) = style.fill.map(|ink| on_paper(ink).map(|part| 1.0 - (1.0 - part) * style.opacity))
    {
        content.set_fill_rgb(red, green, blue);
    }
    if let Some((ink, width)) = style.stroke {
        let [red, green, blue] = on_paper(ink);
        content.set_stroke_rgb(red, green, blue).set_line_width(width);
    }
    match shape {
        Shape::Text { at, text, font } => return show(content, text, *at, *font),
        Shape::Circle { centre, radius } => trace_circle(content, *centre, *radius),
        Shape::Path { points, closed } => {
            let Some((&(x, y), rest)) = points.split_first() else { return };
            rest.iter().fold(content.move_to(x, y), |content, &(x, y)| content.line_to(x, y));
            if *closed {
                content.close_path();
            }
        }
    }
    match (style.fill, style.stroke) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, Some(_)) => content.stroke(),
        (None, None) => content.end_path(),
    };
}

fn show(content: &mut Content, text: &str, (x, y): Point, font: Font) {
    const HALF_CAPITAL: f32 = 0.36;
    let left = match font.align {
        Align::Left => x,
        Align::Centre => x - helvetica::width(text, font) / 2.0,
        Align::Right => x - helvetica::width(text, font),
    };
    content.begin_text().set_font(if font.bold { BOLD } else { REGULAR }, font.size);
    content.set_text_matrix([1.0, 0.0, 0.0, -1.0, left, y + font.size * HALF_CAPITAL]);
    content.show(Str(&helvetica::encode(text).unwrap_or_default())).end_text();
}

/// PDF has no arcs, but one cubic curve makes a good quarter of a circle.
fn trace_circle(content: &mut Content, (x, y): Point, radius: f32) {
    const HANDLE: f32 = 0.5523;
    let (mut dx, mut dy) = (radius, 0.0);
    content.move_to(x + dx, y);
    for _ in 0..4 {
        let (next_dx, next_dy) = (-dy, dx);
        let first = (x + dx + next_dx * HANDLE, y + dy + next_dy * HANDLE);
        let second = (x + next_dx + dx * HANDLE, y + next_dy + dy * HANDLE);
        content.cubic_to(first.0, first.1, second.0, second.1, x + next_dx, y + next_dy);
        (dx, dy) = (next_dx, next_dy);
    }
    content.close_path();
}

/// On paper the card is the paper itself.
fn on_paper(ink: Ink) -> [f32; 3] {
    if ink == Ink::Card { Ink::White } else { ink }.rgb(Theme::Light).map(|channel| f32::from(channel) / 255.0)
}
