use std::fmt::{self, Write};

use super::{Align, Drawing, Ink, Mark, Shape, Theme};

impl Drawing {
    /// An `<svg>` for use inside a page, which CSS sizes. Screen readers skip it, so whatever holds
    /// it needs a name.
    pub fn to_svg(&self) -> String {
        self.svg(r#"class="drawing" aria-hidden="true""#, |ink| format!("var(--{})", ink.css_name()))
    }

    /// An SVG that needs no style sheet, for programs that know no CSS variables.
    pub fn to_svg_file(&self) -> String {
        let attributes = format!(
            r#"xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" font-family="Arial, Helvetica, sans-serif" stroke-linecap="round" stroke-linejoin="round""#,
            Length(self.width),
            Length(self.height)
        );
        self.svg(&attributes, |ink| {
            let [red, green, blue] = ink.rgb(Theme::Light);
            format!("#{red:02x}{green:02x}{blue:02x}")
        })
    }

    fn svg(&self, attributes: &str, colour: fn(Ink) -> String) -> String {
        let mut svg = format!(r#"<svg {attributes} viewBox="0 0 {} {}">"#, Length(self.width), Length(self.height));
        let _ = self.write_marks(colour, &mut svg);
        svg + "</svg>"
    }

    fn write_marks(&self, colour: fn(Ink) -> String, svg: &mut String) -> fmt::Result {
        for group in self.marks.chunk_by(|a, b| a.class == b.class) {
            let class = group[0].class;
            if !class.is_empty() {
                write!(svg, r#"<g class="{class}">"#)?;
            }
            group.iter().try_for_each(|mark| write_mark(mark, colour, svg))?;
            if !class.is_empty() {
                svg.push_str("</g>");
            }
        }
        Ok(())
    }
}

fn write_mark(mark: &Mark, colour: fn(Ink) -> String, svg: &mut String) -> fmt::Result {
    let mut style = String::from("fill:none");
    if let Some(ink) = mark.style.fill {
        style = format!("fill:{}", colour(ink));
    }
    if mark.style.opacity < 1.0 {
        write!(style, ";fill-opacity:{}", Length(mark.style.opacity))?;
    }
    if let Some((ink, width)) = mark.style.stroke {
        write!(style, ";stroke:{};stroke-width:{}", colour(ink), Length(width))?;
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
