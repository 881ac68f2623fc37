use leptos::html;
use leptos::prelude::*;
use nimlab_core::links::Named;

use super::shown::ShownPiece;
use crate::components::{Picture, pawn};
use crate::context::use_text;

/// It stays in the page from move to move, since making 270 anew would be slow.
#[component]
pub fn Piece(
    piece: Memo<ShownPiece>,
    row: usize,
    place: usize,
    /// Whether it says how many it takes.
    is_labelled: bool,
    is_skittle: bool,
    node_ref: NodeRef<html::Button>,
) -> impl IntoView {
    let t = use_text();
    let take = move || piece.read().take;
    let label = move || take().map(|take| t.machine.piece_take(take.amount)).unwrap_or_default();
    let name = move || match take() {
        Some(take) => Some(t.play.take_name(take.amount, row + 1)),
        None => piece.read().is_picked.map(|_| t.play.skittle_name(place + 1, row + 1)),
    };
    view! {
        <button
            type="button"
            class=move || class(piece.get())
            data-group=move || piece.read().group.map(|(group, _)| group.size)
            data-player=move || piece.read().just_taken_by.map(Named::name)
            data-amount=move || take().map(|take| take.amount)
            aria-label=name
            aria-pressed=move || piece.read().is_picked.map(|is_picked| is_picked.to_string())
            aria-hidden=move || (!piece.read().is_live()).then_some("true")
            tabindex=move || if piece.read().is_tab_stop { 0 } else { -1 }
            node_ref=node_ref
        >
            <Picture drawing=if is_skittle { pawn::skittle() } else { pawn::piece(3.0) } />
            {is_labelled.then(|| view! { <b prop:textContent=label></b> })}
        </button>
    }
}

fn class(ShownPiece { is_gone, group, is_hinted, follows_cut, .. }: ShownPiece) -> String {
    let classes = [
        ("play-piece", true),
        ("gone", is_gone),
        ("hinted", is_hinted),
        ("follows-cut", follows_cut),
        ("first", group.is_some_and(|(_, place)| place == 0)),
        ("last", group.is_some_and(|(group, place)| place + 1 == group.size)),
        ("unpaired", group.is_some_and(|(group, _)| group.unpaired)),
    ];
    classes.iter().filter(|(_, holds)| *holds).map(|(name, _)| *name).collect::<Vec<_>>().join(" ")
}
