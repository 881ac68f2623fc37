//! Hexapawn, with its matchboxes beside the board.

mod board;
mod drag;
pub mod figure;
mod shelf;

use leptos::prelude::*;
use nimlab_core::games::Hexapawn;
use nimlab_core::links::Figure;

use super::matchboxes::{BoxInUse, LargeBox, Matchboxes};
use super::suspects::Suspects;
use crate::components::{Card, DeferredCard};
use crate::context::use_visit;
use crate::machine::{Controls, MachineCard};
use board::Board;
use shelf::Shelf;

#[component]
pub fn HexapawnTable(controls: Controls, game: Hexapawn) -> impl IntoView {
    let (t, figures) = (controls.words.t.machine, use_visit().figures);
    let boxes = Matchboxes::new(controls, move |graph, id, beads| figure::matchbox(game, graph, id, beads));
    view! {
        <Show when=move || figures.allow(Figure::Board)>
            <Card class="board-card" title=t.you_are_yellow()>
                <Board controls game theory=boxes.theory />
                <div class="rules">
                    <p>{controls.words.rules()}</p>
                    <BoxInUse boxes />
                </div>
            </Card>
        </Show>
        <Show when=move || figures.allow(Figure::Boxes)>
            <DeferredCard class="boxes-card">
                <MachineCard controls class="boxes-card" title=t.matchboxes(boxes.count())>
                    <Suspects boxes>
                        <div class="large-and-all">
                            <LargeBox boxes />
                            <div class="all-boxes">
                                <Shelf boxes />
                            </div>
                        </div>
                    </Suspects>
                </MachineCard>
            </DeferredCard>
        </Show>
    }
}
