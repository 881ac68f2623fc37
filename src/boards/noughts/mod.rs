//! Noughts and crosses, with the box in use, those used in this game and a wall of all the others.

mod board;
pub mod figure;
mod trail;
mod wall;
mod wall_plan;

use leptos::prelude::*;
use nimlab_core::links::Figure;

use super::matchboxes::{BoxInUse, LargeBox, Matchboxes};
use super::suspects::Suspects;
use crate::components::{Card, DeferredCard};
use crate::context::use_visit;
use crate::machine::{Controls, MachineCard};
use board::Board;
use trail::Trail;
use wall::Wall;

#[component]
pub fn NoughtsTable(controls: Controls) -> impl IntoView {
    let (t, figures) = (controls.words.t.machine, use_visit().figures);
    let boxes = Matchboxes::new(controls, figure::matchbox);
    view! {
        <Show when=move || figures.allow(Figure::Board)>
            <Card class="board-card" title=t.you_are_crosses()>
                <Board boxes />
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
                            <Trail boxes />
                            <Wall boxes />
                        </div>
                    </Suspects>
                </MachineCard>
            </DeferredCard>
        </Show>
    }
}
