//! The Hexapawn machine's table: the board, and the matchboxes beside it.

mod board;
mod shelf;

use leptos::prelude::*;

use super::machine::{self, Controls, TableCard};
use super::widgets::Card;
use crate::activity::link::Link;
use crate::activity::training::Setup;
use crate::games::{Rules, Side};
use board::BoardView;
use shelf::Shelf;

pub fn screen(link: &Link) -> AnyView {
    machine::screen(link, Setup::hexapawn(), table)
}

fn table(controls: Controls) -> AnyView {
    let (words, t) = (controls.words, controls.words.t);
    let Rules::Hexapawn(game) = words.setup.rules else { return ().into_any() };
    let boxes = controls.with_scene(|scene| scene.graph().boxes(Side::Machine).len());
    view! {
        <Card title=t.machine.you_are_yellow() class="hexapawn-board">
            <BoardView controls game />
            <p class="rules">{words.rules()}</p>
        </Card>
        <TableCard controls title=t.machine.matchboxes(t.number(boxes as u64)) class="hexapawn-shelf">
            <Shelf controls />
        </TableCard>
    }
    .into_any()
}
