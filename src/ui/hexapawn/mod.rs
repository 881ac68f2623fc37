//! The Hexapawn machine's table: the board, and the matchboxes beside it.

mod board;
mod shelf;

use super::machine::{self, Controls, table_card};
use crate::ui::view::{View, group, html};
use crate::ui::widgets::{card, unhurried_card};
use board::board_view;
use nimlab_core::games::{Rules, Side};
use nimlab_core::links::Link;
use nimlab_core::training::Setup;
use shelf::{box_in_use, shelf};

pub fn screen(link: &Link) -> View {
    machine::screen(link, Setup::hexapawn(), table)
}

fn table(controls: Controls) -> View {
    let (words, t) = (controls.words, controls.words.t);
    let Rules::Hexapawn(game) = words.setup.rules else { return group() };
    let boxes = controls.with_scene(|scene| scene.graph().boxes(Side::Machine).len());
    let theory = controls.theory();
    let rules = html::div().class("rules").child(html::p().text(words.rules())).child(box_in_use(controls, theory));
    let board =
        card(t.machine.you_are_yellow(), group()).class("hexapawn-board").child(board_view(controls, game, theory));
    let shelf = move || table_card(controls, t.machine.matchboxes(boxes), shelf(controls, theory));
    group().child(board.child(rules)).child(unhurried_card("hexapawn-shelf", shelf))
}
