//! How each game is drawn and touched, and the one list of them.

pub mod cups;
pub mod hexapawn;

use nimlab_core::games::{Graph, NodeId, Rules};

use crate::export::drawing::Drawing;
use crate::machine::ShownBox;

/// A cup or a matchbox. `in_play` leaves room in front of a cup for the drawn coin.
pub fn draw_box(rules: Rules, graph: &Graph, owner: NodeId, shown: &ShownBox, in_play: bool) -> Drawing {
    match rules {
        Rules::Cups(_) => cups::figure::cup(&shown.beads, in_play),
        Rules::Hexapawn(game) => {
            hexapawn::figure::matchbox(game, graph, shown.flipped_for.unwrap_or(owner), &shown.beads)
        }
    }
}
