//! Pawns, coins and beads.

use crate::report::drawing::{Drawing, Font, Ink, Point, Style, curve};

/// A playing piece, on a square of 100 by 100.
pub fn pawn(style: Style) -> Drawing {
    let mut drawing = Drawing::new(100.0, 100.0);
    let mut body = vec![(42.0, 40.0)];
    body.extend(curve((35.0, 72.0), (21.0, 76.0), (22.0, 92.0)));
    body.extend(curve((78.0, 92.0), (79.0, 76.0), (65.0, 72.0)));
    body.push((58.0, 40.0));
    drawing.polygon(body, style);
    drawing.circle((50.0, 27.0), 18.0, style);
    drawing
}

/// A coin or a bead. It always carries its label, so that colour never stands alone.
pub struct Token<'a> {
    pub label: &'a str,
    pub ink: Ink,
    pub removed: bool,
}

impl Token<'_> {
    pub fn draw(&self, drawing: &mut Drawing, centre: Point, radius: f32) {
        let font = Font::new(radius * if self.label.len() > 1 { 1.05 } else { 1.3 }).bold();
        if self.removed {
            drawing.circle(centre, radius * 0.96, Style::fill(Ink::Card).outlined(Ink::Faded, radius * 0.08));
            // The cross stops short of the middle, to leave the label readable.
            for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
                let at = |reach: f32| (centre.0 + x * radius * reach, centre.1 + y * radius * reach);
                drawing.line(vec![at(0.0), at(0.42)], Ink::Bad, radius * 0.05);
                drawing.line(vec![at(0.45), at(0.82)], Ink::Bad, radius * 0.2);
            }
            drawing.text(centre, self.label, font, Ink::Muted);
        } else {
            drawing.circle(centre, radius, Style::fill(self.ink));
            drawing.text(centre, self.label, font, Ink::White);
        }
    }
}
