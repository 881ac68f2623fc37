//! A network's hidden units, drawn with every weight.

use nimlab_core::games::NodeId;
use nimlab_core::learners::{Inputs, Player, Study, Unit};

use crate::export::drawing::{Drawing, Font, Ink, Style};
use crate::text::Text;

pub fn sign_ink(number: f32) -> Ink {
    if number < 0.0 { Ink::Orange } else { Ink::Blue }
}

/// The board after the learner's move, unless that would give the move away.
pub fn board_in_view(study: &Study, player: &Player) -> NodeId {
    let id = study.position();
    let choice = player.favourites(id).first().copied().filter(|_| !study.hides_opinions());
    choice.map_or(id, |choice| study.graph().targets(id)[choice])
}

/// Its weights, laid out as two boards: for own pieces, and for the other side's. A square is a plus and
/// a disc a minus, with the area for the size. Below stand its activation and its outgoing weight.
pub fn unit(unit: &Unit, board: Inputs, largest: f32, t: &Text) -> Drawing {
    const BOARD: f32 = 48.0;
    let squares = unit.incoming.len() / 2;
    let (width, mut drawing) = (squares.isqrt(), Drawing::new(2.0 * BOARD + 4.0, BOARD + 17.0));
    let cell = BOARD / width as f32;
    for left in [0.0, BOARD + 4.0] {
        drawing.rect((left, 0.0), (BOARD, BOARD), Style::stroke(Ink::Faded, 0.5));
    }
    for (input, &weight) in unit.incoming.iter().enumerate() {
        let (half, square) = (input / squares, input % squares);
        let (x, y) = (half as f32 * (BOARD + 4.0) + (square % width) as f32 * cell, (square / width) as f32 * cell);
        if board.is_on(input) {
            drawing.rect((x, y), (cell, cell), Style::fill(Ink::Highlight).outlined(Ink::Faded, 0.5));
        }
        let (size, style) = (cell * 0.9 * (weight.abs() / largest).sqrt(), Style::fill(sign_ink(weight)));
        match weight < 0.0 {
            true => drawing.circle((x + cell / 2.0, y + cell / 2.0), size / 2.0, style),
            false => drawing.rect((x + (cell - size) / 2.0, y + (cell - size) / 2.0), (size, size), style),
        }
    }
    let product = format!("{} × {}", t.signed(unit.activation.into(), 2), t.signed(unit.outgoing.into(), 2));
    let font = Font::new((2.0 * BOARD / Font::new(1.0).width_of(&product)).min(12.0));
    let (font, ink) = if unit.activation > 0.0 { (font.bold(), Ink::Text) } else { (font, Ink::Muted) };
    drawing.text((BOARD + 2.0, BOARD + 9.0), &product, font, ink);
    drawing
}
