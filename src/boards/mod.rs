//! How each game is drawn and touched, and the one list of them.

pub mod cups;
pub mod diagram;
pub mod hexapawn;
mod matchboxes;
pub mod noughts;
mod pointing;
mod rules_film;
mod sheet;
mod suspects;
mod table;

use leptos::html;
use leptos::prelude::*;
use nimlab_core::games::{Graph, NodeId, Rules};

use crate::export::drawing::Drawing;
use crate::machine::{Controls, ShownBox};
use cups::CupsTable;
use hexapawn::HexapawnTable;
use noughts::NoughtsTable;
pub use rules_film::{RulesFilm, position_after};
pub use sheet::whole_machine;

/// The game and its machine.
#[component]
pub fn GameTable(
    controls: Controls,
    /// A game's own keys count only with the focus in here.
    area: NodeRef<html::Div>,
) -> impl IntoView {
    match controls.words.setup.rules {
        Rules::Cups(game) => view! { <CupsTable controls game area /> }.into_any(),
        Rules::Hexapawn(game) => view! { <HexapawnTable controls game /> }.into_any(),
        Rules::Noughts(_) => view! { <NoughtsTable controls /> }.into_any(),
    }
}

/// A cup or a matchbox. `in_play` leaves room in front of a cup for the drawn coin.
pub fn draw_box(rules: Rules, graph: &Graph, owner: NodeId, shown: &ShownBox, in_play: bool) -> Drawing {
    match rules {
        Rules::Cups(_) => cups::figure::cup(&shown.beads, in_play),
        Rules::Hexapawn(game) => hexapawn::figure::matchbox(game, graph, shown.shown_for(owner), &shown.beads),
        Rules::Noughts(_) => noughts::figure::matchbox(graph, shown.shown_for(owner), &shown.beads),
    }
}
