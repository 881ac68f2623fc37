//! A position of either board game by itself, with no machine beside it. A square is 100 wide.

use nimlab_core::games::noughts::Board;
use nimlab_core::games::{Graph, NodeId, Noughts, Rules};

use super::{hexapawn, noughts};
use crate::export::drawing::{Drawing, Ink, Point, Style};
use crate::machine::Words;

/// With `before`, the squares that have changed since that position are framed.
pub fn position(rules: Rules, graph: &Graph, id: NodeId, before: Option<NodeId>) -> Drawing {
    let mut drawing = match rules {
        Rules::Cups(_) => return Drawing::default(),
        Rules::Hexapawn(game) => hexapawn::figure::position(game, graph, id),
        Rules::Noughts(_) => {
            let mut drawing = noughts::figure::position(Board::at(graph, id));
            drawing.place(noughts::figure::strokes(Board::at(graph, id)), (0.0, 0.0), 1.0);
            drawing
        }
    };
    let (files, earlier) = (drawing.width as usize / 100, before.map_or("", |before| graph.position(before)));
    for (square, _) in
        graph.position(id).bytes().zip(earlier.bytes()).enumerate().filter(|(_, (now, then))| now != then)
    {
        let corner = ((square % files) as f32 * 100.0 + 4.0, (square / files) as f32 * 100.0 + 4.0);
        drawing.rect(corner, (92.0, 92.0), Style::stroke(Ink::Outline, 4.0));
    }
    drawing
}

/// A position's moves, to lay over it.
#[derive(Default)]
pub struct Moves {
    pub arrows: Drawing,
    /// Where each move's letter goes.
    pub places: Vec<Point>,
}

pub fn moves(rules: Rules, graph: &Graph, id: NodeId) -> Moves {
    match rules {
        Rules::Cups(_) => Moves::default(),
        Rules::Hexapawn(game) => hexapawn::figure::plain_moves(game, graph, id),
        Rules::Noughts(_) => {
            Moves { places: Noughts::moves_at(graph, id).map(noughts::figure::centre).collect(), ..Moves::default() }
        }
    }
}

/// Where each side's pieces stand, for a screen reader.
pub fn spoken(words: Words, graph: &Graph, id: NodeId) -> String {
    let (t, letters) = (words.t, graph.position(id));
    let width = letters.len().isqrt();
    let squares = |side: u8| {
        let own = letters.bytes().enumerate().filter(|(_, letter)| *letter == side);
        let names: Vec<String> =
            own.map(|(at, _)| format!("{}{}", char::from(b'a' + (at % width) as u8), width - at / width)).collect();
        if names.is_empty() { "–".to_owned() } else { names.join(", ") }
    };
    match words.setup.rules {
        Rules::Noughts(_) => t.learners.marks_spoken(squares(b'W'), squares(b'B')),
        _ => t.learners.pawns_spoken(squares(b'W'), squares(b'B')),
    }
}
