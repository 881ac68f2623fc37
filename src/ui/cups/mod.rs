//! The cups machine's table: a row of pieces, each with its cup behind it.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::machine::{self, Controls, TableCard};
use super::widgets::{Picture, classes};
use crate::activity::link::Link;
use crate::activity::training::{Action, Scene, Setup};
use crate::browser::element;
use crate::games::{Rules, Side};
use crate::report::drawing::{Ink, Style};
use crate::report::figures;
use crate::report::training::{BoxView, Theory};

pub fn screen(link: &Link) -> AnyView {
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
        None if amount > 0 => controls.say(controls.words.rules(), None),
        None => {}
    }
}

fn table(controls: Controls) -> AnyView {
    let Rules::Cups(cups) = controls.words.setup.rules else { return ().into_any() };
    let theory = controls.theory();
    let pointed_at = RwSignal::new(None);
    // The last piece of the move that the pointer, the focus or a hint is showing.
    let previewed = Memo::new(move |_| {
        controls.with_scene(|scene| {
            let hinted = controls.display.read().hinted.and_then(|choice| cups.takes.amounts().nth(choice));
            let piece = hinted.map(|amount| (pieces_left(scene) + 1).saturating_sub(amount)).or(pointed_at.get())?;
            choice_taking(scene, amount_through(scene, piece)).map(|_| piece)
        })
    });
    machine::on_key(move |event| {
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
    let places = (1..=cups.pieces)
        .rev()
        .map(|piece| view! { <Place controls piece theory pointed_at previewed /> })
        .collect_view();
    let class = if cups.pieces > 15 { "cups-table two-rows" } else { "cups-table" };
    view! {
        <TableCard controls title=controls.words.rules() class>
            <div class="places" style=columns>{places}</div>
        </TableCard>
    }
    .into_any()
}

/// One piece, and the cup for that many pieces.
#[component]
fn Place(
    controls: Controls,
    piece: u32,
    theory: Memo<Option<Theory>>,
    pointed_at: RwSignal<Option<u32>>,
    previewed: Memo<Option<u32>>,
) -> impl IntoView {
    let (words, t) = (controls.words, controls.words.t.machine);
    let graph = controls.with_scene(|scene| scene.machine.graph().clone());
    // A cup from which no amount can be taken holds no coins.
    let owner = graph.boxes(Side::Machine).iter().copied().find(|&id| graph.position(id).parse() == Ok(piece));
    let cup = Memo::new(move |_| {
        let in_scene =
            |owner| controls.with_scene(|scene| BoxView::in_scene(words, scene, owner, theory.read().as_ref()));
        owner.map(in_scene).unwrap_or_default()
    });
    let name = Signal::derive(move || match owner {
        Some(owner) => words.spoken_box(&graph, owner, &cup.read()),
        None => words.kit().spoken_box(piece, t.no_coins()),
    });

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
    view! {
        <div class=class>
            <p class="cup-name" aria-hidden="true">
                {words.kit().box_label(piece)} {move || cup.read().losing.then(|| view! { <span class="losing">{t.losing()}</span> })}
            </p>
            <Picture class="cup" name drawing=Signal::derive(move || figures::cup(&cup.read().beads, true)) />
            <button
                type="button"
                class="piece"
                aria-label=piece_name
                aria-disabled=move || (!can_take()).then_some("true")
                tabindex=move || if can_take() { 0 } else { -1 }
                data-take=move || can_take().then(|| t.piece_take(amount()))
                on:click=press
                on:mouseenter=move |_| pointed_at.set(Some(piece))
                on:mouseleave=move |_| _ = pointed_at.try_set(None)
                on:focus=move |_| pointed_at.set(Some(piece))
                on:blur=move |_| _ = pointed_at.try_set(None)
            >
                <Picture drawing=figures::pawn(Style::fill(Ink::Piece).outlined(Ink::Outline, 2.5)) />
            </button>
        </div>
    }
}
