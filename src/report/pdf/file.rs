//! Writes drawings as the pages of a PDF file. One unit of a drawing is one point.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str, TextStr};

use super::helvetica;
use crate::activity::link::Theme;
use crate::report::drawing::{Align, Drawing, Font, Ink, Mark, Point, Shape};

/// Regular, then bold.
const FONTS: [Name; 2] = [Name(b"Helvetica"), Name(b"Helvetica-Bold")];

pub fn write(pages: &[Drawing], title: &str, language: &str) -> Vec<u8> {
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let [catalog, tree, info, regular, bold] = [(); 5].map(|()| next.bump());
    let fonts = [(FONTS[0], regular), (FONTS[1], bold)];
    pdf.catalog(catalog).pages(tree).lang(TextStr(language));
    pdf.document_info(info).title(TextStr(title));
    for (name, id) in fonts {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }

    let mut page_ids = Vec::new();
    for drawing in pages {
        let (page, content) = (next.bump(), next.bump());
        let area = Rect::new(0.0, 0.0, drawing.width, drawing.height);
        pdf.page(page).parent(tree).media_box(area).contents(content).resources().fonts().pairs(fonts);
        pdf.stream(content, &paint(drawing));
        page_ids.push(page);
    }
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    pdf.finish()
}

fn paint(drawing: &Drawing) -> Vec<u8> {
    let mut content = Content::new();
    // A drawing counts from the top, and PDF from the bottom.
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, drawing.height]);
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    drawing.marks.iter().for_each(|mark| paint_mark(mark, &mut content));
    content.finish().into_vec()
}

fn paint_mark(Mark { shape, style, .. }: &Mark, content: &mut Content) {
    if let Some([red, green, blue]) = style.fill.map(colour) {
        content.set_fill_rgb(red, green, blue);
    }
    if let Some((ink, width)) = style.stroke {
        let [red, green, blue] = colour(ink);
        content.set_stroke_rgb(red, green, blue).set_line_width(width);
    }
    match shape {
        Shape::Text { at, text, font } => return show(text, *at, *font, content),
        Shape::Circle { centre, radius } => trace_circle(*centre, *radius, content),
        Shape::Path { points, closed } => {
            let [(x, y), rest @ ..] = &points[..] else { return };
            content.move_to(*x, *y);
            for (x, y) in rest {
                content.line_to(*x, *y);
            }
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

fn show(text: &str, (x, y): Point, font: Font, content: &mut Content) {
    const HALF_CAPITAL: f32 = 0.36;
    let left = match font.align {
        Align::Left => x,
        Align::Centre => x - helvetica::width(text, font) / 2.0,
        Align::Right => x - helvetica::width(text, font),
    };
    content.begin_text().set_font(FONTS[usize::from(font.bold)], font.size);
    content.set_text_matrix([1.0, 0.0, 0.0, -1.0, left, y + font.size * HALF_CAPITAL]);
    content.show(Str(&helvetica::encode(text))).end_text();
}

/// PDF has no arcs, but one cubic curve makes a good quarter of a circle.
fn trace_circle((x, y): Point, radius: f32, content: &mut Content) {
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
fn colour(ink: Ink) -> [f32; 3] {
    let ink = if ink == Ink::Card { Ink::White } else { ink };
    ink.rgb(Theme::Light).map(|channel| (f32::from(channel) / 2.55).round() / 100.0)
}
