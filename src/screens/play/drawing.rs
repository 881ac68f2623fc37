//! The table as a picture to download.

use super::shown::ShownBoard;
use crate::components::pawn::{piece, skittle};
use crate::export::drawing::{Drawing, Font, Ink, Style};

pub fn draw(board: &ShownBoard) -> Drawing {
    const SIDE: f32 = 100.0;
    const LABEL: f32 = 160.0;
    let mut drawing = Drawing::new(LABEL + board.columns().max(6) as f32 * SIDE, board.heaps.len() as f32 * SIDE);
    for (row, heap) in board.heaps.iter().enumerate() {
        let (top, font) = (row as f32 * SIDE, Font::new(44.0).bold());
        let font = Font { size: font.size * (LABEL / font.width_of(&heap.label).max(LABEL)), ..font };
        drawing.text((LABEL / 2.0, top + SIDE / 2.0), &heap.label, font, Ink::Text);
        for (place, shown) in heap.pieces.iter().enumerate() {
            let left = LABEL + place as f32 * SIDE;
            match (shown.is_gone, heap.splits) {
                (true, _) => drawing.circle((left + SIDE / 2.0, top + 84.0), 7.0, Style::stroke(Ink::Faded, 2.0)),
                (false, true) => drawing.place(skittle(), (left, top), 1.0),
                (false, false) => drawing.place(piece(3.0), (left, top), 1.0),
            }
            if shown.follows_cut {
                drawing.line(vec![(left, top + 10.0), (left, top + 90.0)], Ink::Text, 4.0);
            }
        }
    }
    drawing
}
