use std::fmt::{self, Write};

use super::{Align, Drawing, Mark, Shape};

impl Drawing {
    /// An `<svg>` for use inside a page, which CSS sizes. Screen readers skip it, so whatever holds
    /// it needs a name.
    pub fn to_svg(&self) -> String {
        let mut svg = String::new();
        let _ = self.write_svg(&mut svg);
        svg
    }

    fn write_svg(&self, svg: &mut String) -> fmt::Result {
        write!(
            svg,
            r#"<svg class="drawing" aria-hidden="true" viewBox="0 0 {} {}">"#,
            Length(self.width),
            Length(self.height)
        )?;
        for group in self.marks.chunk_by(|a, b| a.class == b.class) {
            let class = group[0].class;
            if !class.is_empty() {
                write!(svg, r#"<g class="{class}">"#)?;
            }
            group.iter().try_for_each(|mark| write_mark(mark, svg))?;
            if !class.is_empty() {
                svg.push_str("</g>");
            }
        }
        svg.write_str("</svg>")
    }
}

fn write_mark(mark: &Mark, svg: &mut String) -> fmt::Result {
    let mut style = String::from("fill:none");
    if let Some(ink) = mark.style.fill {
        style = format!("fill:var(--{})", ink.css_name());
    }
    if mark.style.opacity < 1.0 {
        write!(style, ";fill-opacity:{}", Length(mark.style.opacity))?;
    }
    if let Some((ink, width)) = mark.style.stroke {
        write!(style, ";stroke:var(--{});stroke-width:{}", ink.css_name(), Length(width))?;
    }
    match &mark.shape {
        Shape::Circle { centre: (x, y), radius } => {
            write!(svg, r#"<circle cx="{}" cy="{}" r="{}" style="{style}"/>"#, Length(*x), Length(*y), Length(*radius))
        }
        Shape::Path { points, closed } => {
            write!(svg, r#"<{} points=""#, if *closed { "polygon" } else { "polyline" })?;
            points.iter().try_for_each(|(x, y)| write!(svg, "{},{} ", Length(*x), Length(*y)))?;
            write!(svg, r#"" style="{style}"/>"#)
        }
        Shape::Text { at: (x, y), text, font } => {
            let anchor = match font.align {
                Align::Left => "start",
                Align::Centre => "middle",
                Align::Right => "end",
            };
            write!(
                svg,
                r#"<text x="{}" y="{}" font-size="{}" font-weight="{}" text-anchor="{anchor}" style="{style}">{}</text>"#,
                Length(*x),
                Length(y + font.size * 0.36),
                Length(font.size),
                if font.bold { 700 } else { 400 },
                html_escape::encode_text(text),
            )
        }
    }
}

/// Written to two decimals.
struct Length(f32);

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = (self.0.abs() * 100.0).round() as u32;
        let sign = if self.0 < 0.0 { "-" } else { "" };
        write!(f, "{sign}{}.{:02}", hundredths / 100, hundredths % 100)
    }
}
