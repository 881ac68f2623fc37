//! Noughts and crosses, with the box in use, those used in this game and a wall of all the others.

mod board;
pub mod figure;
mod trail;
mod wall;
mod wall_plan;

use leptos::prelude::*;

use super::matchboxes::Matchboxes;
use super::table::MatchboxTable;
use crate::machine::Controls;
use board::Board;
use trail::Trail;
use wall::Wall;

#[component]
pub fn NoughtsTable(controls: Controls) -> impl IntoView {
    let boxes = Matchboxes::new(controls, figure::matchbox);
    let board = move || view! { <Board boxes /> };
    view! { <MatchboxTable boxes title=controls.words.t.machine.you_are_crosses() board overview /> }
}

fn overview(boxes: Matchboxes) -> AnyView {
    view! {
        <Trail boxes />
        <Wall boxes />
    }
    .into_any()
}
