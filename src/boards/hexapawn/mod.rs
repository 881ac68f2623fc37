//! Hexapawn, with its matchboxes beside the board.

mod board;
mod drag;
pub mod figure;
mod shelf;

use leptos::prelude::*;
use nimlab_core::games::Hexapawn;

use super::matchboxes::{BoxInUse, LargeBox, Matchboxes};
use super::suspects::Suspects;
use crate::components::{Card, DeferredCard};
use crate::machine::{Controls, MachineCard};
use board::Board;
use shelf::Shelf;

#[component]
pub fn HexapawnTable(controls: Controls, game: Hexapawn) -> impl IntoView {
    let t = controls.words.t.machine;
    let boxes = Matchboxes::new(controls, move |graph, id, beads| figure::matchbox(game, graph, id, beads));
    view! {
        <Card class="board-card" title=t.you_are_yellow()>
            <Board controls game theory=boxes.theory />
            <div class="rules">
                <p>{controls.words.rules()}</p>
                <BoxInUse boxes />
            </div>
        </Card>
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
    }
}
