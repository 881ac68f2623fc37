use crate::export::drawing::{Drawing, Ink, Style, curve};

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

/// A piece of Nim, which belongs to nobody.
pub fn piece(outline: f32) -> Drawing {
    pawn(Style::fill(Ink::Piece).outlined(Ink::Outline, outline))
}

/// A piece of a row that can split.
pub fn skittle() -> Drawing {
    let left =
        [curve((45.0, 30.0), (46.0, 38.0), (38.0, 52.0)), curve((38.0, 52.0), (27.0, 72.0), (39.0, 93.0))].concat();
    let right = left.iter().rev().map(|&(x, y)| (100.0 - x, y));
    let (mut drawing, style) = (Drawing::new(100.0, 100.0), Style::fill(Ink::White).outlined(Ink::Outline, 3.0));
    drawing.polygon(left.iter().copied().chain(right).collect(), style);
    drawing.circle((50.0, 20.0), 12.0, style);
    drawing.polygon(vec![(44.0, 41.0), (56.0, 41.0), (60.0, 50.0), (40.0, 50.0)], Style::fill(Ink::Bad));
    drawing
}
