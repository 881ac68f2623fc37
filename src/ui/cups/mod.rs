//! The cups machine's table: a row of pieces, each with its cup behind it.

use leptos::ev::{self, MouseEvent};
use leptos::prelude::*;

use super::machine::{self, Controls, table_card};
use crate::export::drawing::{Ink, Style};
use crate::machine::ShownBox;
use crate::machine::Theory;
use crate::ui::element;
use crate::ui::view::{View, classes, group, html, memo, when};
use crate::ui::widgets::{on_key, picture};
use nimlab_core::games::{Rules, Side};
use nimlab_core::links::Link;
use nimlab_core::training::{Action, Scene, Setup};

pub fn screen(link: &Link) -> View {
    machine::screen(link, Setup::cups(), table)
}

fn pieces_left(scene: Scene) -> u32 {
    scene.graph().position(scene.line.end()).parse().unwrap_or(0)
}

/// The choice that takes this many pieces, if the person may now.
fn choice_taking(scene: Scene, amount: u32) -> Option<usize> {
    scene.graph().choice_named(scene.line.end(), &amount.to_string()).filter(|_| scene.awaits_human())
}

/// How many pieces go, if this is the last of them. They are numbered down to 1.
fn amount_through(scene: Scene, piece: u32) -> u32 {
    (pieces_left(scene) + 1).saturating_sub(piece)
}

fn take(controls: Controls, amount: u32) {
    match controls.with_scene(|scene| choice_taking(scene, amount)) {
        Some(choice) => controls.act(Action::Move(choice)),
        None if amount > 0 => ask_for_a_piece(controls, &controls.words.rules()),
        None => {}
    }
}

fn ask_for_a_piece(controls: Controls, reason: &str) {
    controls.say(format!("{reason} {}", controls.words.t.machine.tap_a_labelled_piece()), None);
}

fn table(controls: Controls) -> View {
    let Rules::Cups(cups) = controls.words.setup.rules else { return group() };
    let theory = controls.theory();
    let pointed_at = RwSignal::new(None);
    // The last piece of the move that the pointer, the focus or a hint is showing.
    let previewed = memo(move || {
        controls.with_scene(|scene| {
            let hinted = controls.display.read().hinted.and_then(|choice| cups.takes.amounts().nth(choice));
            let piece = hinted.map(|amount| (pieces_left(scene) + 1).saturating_sub(amount)).or(pointed_at.get())?;
            choice_taking(scene, amount_through(scene, piece)).map(|_| piece)
        })
    });
    on_key(move |event| {
        // Only with the focus in the game, so that a stray key or a screen reader's command makes no move.
        if let Ok(amount) = event.key().parse()
            && element::is_within(event, ".machine")
            && !(event.ctrl_key() || event.meta_key() || event.alt_key())
            && controls.press_table(false)
        {
            take(controls, amount);
        }
    });

    let per_row = |most: u32| cups.pieces.div_ceil(cups.pieces.div_ceil(most));
    let columns = format!("--wide:{};--medium:{};--narrow:{}", per_row(15), per_row(10), per_row(5));
    let places = (1..=cups.pieces).rev().map(|piece| place(controls, piece, theory, pointed_at, previewed));
    let class = if cups.pieces > 15 { "cups-table two-rows" } else { "cups-table" };
    let row = html::div().class("places").attr("style", columns).children(places);
    table_card(controls, controls.words.rules(), row).class(class)
}

/// One piece, and the cup for that many pieces.
fn place(
    controls: Controls,
    piece: u32,
    theory: Memo<Option<Theory>>,
    pointed_at: RwSignal<Option<u32>>,
    previewed: Memo<Option<u32>>,
) -> View {
    let (words, t) = (controls.words, controls.words.t.machine);
    let graph = controls.with_scene(|scene| scene.machine.graph().clone());
    // A cup from which no amount can be taken holds no coins.
    let owner = graph.boxes(Side::Machine).iter().copied().find(|&id| graph.position(id).parse() == Ok(piece));
    let cup = memo(move || {
        let in_scene =
            |owner| controls.with_scene(|scene| ShownBox::in_scene(words, scene, owner, theory.read().as_ref()));
        owner.map(in_scene).unwrap_or_default()
    });
    let name = move || match owner {
        Some(owner) => cup.read().spoken(words, &graph, owner),
        None => words.game().spoken_box(piece, t.no_coins()),
    };

    let amount = move || controls.with_scene(|scene| amount_through(scene, piece));
    let can_take = move || controls.with_scene(|scene| choice_taking(scene, amount_through(scene, piece)).is_some());
    let piece_name = move || match amount() {
        0 => t.piece_taken(piece),
        amount if can_take() => t.piece_take(amount),
        _ => t.piece_standing(piece),
    };
    let class = move || {
        classes(&[
            ("place", true),
            ("lit", cup.read().lit),
            ("taken", amount() == 0),
            ("open", can_take()),
            ("previewed", amount() > 0 && previewed.get().is_some_and(|last| piece >= last)),
        ])
    };
    let press = move |click: MouseEvent| {
        if controls.press_table(click.detail() == 0) {
            take(controls, amount());
        }
    };
    let button = html::button()
        .class("piece")
        .attr("type", "button")
        .attr("aria-label", piece_name)
        .attr("data-take", move || can_take().then(|| t.piece_take(amount())))
        .disabled(move || !can_take())
        .tab_stop(can_take)
        .on(ev::click, press)
        .on_point(move |is_here| _ = pointed_at.try_set(is_here.then_some(piece)))
        .child(picture(crate::components::pawn::pawn(Style::fill(Ink::Piece).outlined(Ink::Outline, 2.5)).to_svg()));
    let losing = when(move || cup.read().losing, move || html::span().class("losing").text(t.losing()));
    let label = html::p().class("cup-name").attr("aria-hidden", "true").text(words.game().box_label(piece));
    let press_cup = move |_| {
        if controls.with_scene(|scene| scene.awaits_human()) {
            ask_for_a_piece(controls, t.coins_are_the_machines());
        }
    };
    let cup = picture(move || crate::boards::cups::figure::cup(&cup.read().beads, true).to_svg())
        .class("cup")
        .role("img", name);
    html::div().class(class).child(label.child(losing)).child(cup.on(ev::click, press_cup)).child(button)
}
