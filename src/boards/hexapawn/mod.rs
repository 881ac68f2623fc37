//! Hexapawn, with its matchboxes beside the board.

mod board;
mod drag;
pub mod figure;
mod shelf;

use leptos::prelude::*;
use nimlab_core::games::Hexapawn;

use super::matchboxes::Matchboxes;
use super::table::MatchboxTable;
use crate::machine::Controls;
use board::Board;
use shelf::Shelf;

#[component]
pub fn HexapawnTable(controls: Controls, game: Hexapawn) -> impl IntoView {
    let boxes = Matchboxes::new(controls, move |graph, id, beads| figure::matchbox(game, graph, id, beads));
    let board = move || view! { <Board controls game theory=boxes.theory /> };
    view! { <MatchboxTable boxes title=controls.words.t.machine.you_are_yellow() board overview /> }
}

fn overview(boxes: Matchboxes) -> AnyView {
    view! {
        <div class="all-boxes">
            <Shelf boxes />
        </div>
    }
    .into_any()
}
