//! Hexapawn, with its matchboxes beside the board.

mod board;
mod drag;
pub mod figure;
mod shelf;

use leptos::prelude::*;
use nimlab_core::games::{Hexapawn, Side};

use crate::components::{Card, DeferredCard};
use crate::machine::{Controls, MachineCard};
use board::Board;
use shelf::{BoxInUse, Matchboxes, Shelf};

#[component]
pub fn HexapawnTable(controls: Controls, game: Hexapawn) -> impl IntoView {
    let (t, boxes) = (controls.words.t.machine, Matchboxes::new(controls, game));
    let count = controls.with_scene(|scene| scene.graph().boxes(Side::Machine).len());
    view! {
        <Card class="hexapawn-board" title=t.you_are_yellow()>
            <Board controls game theory=boxes.theory />
            <div class="rules">
                <p>{controls.words.rules()}</p>
                <BoxInUse boxes />
            </div>
        </Card>
        <DeferredCard class="hexapawn-shelf">
            <MachineCard controls class="hexapawn-shelf" title=t.matchboxes(count)>
                <Shelf boxes />
            </MachineCard>
        </DeferredCard>
    }
}
