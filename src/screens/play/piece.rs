use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;
use nimlab_core::links::Named;
use nimlab_core::theory::Take;

use super::shown::ShownPiece;
use crate::components::{Picture, pawn};
use crate::context::use_text;

/// It stays in the page from move to move, since making 270 anew would be slow.
#[component]
pub fn Piece(
    piece: Memo<ShownPiece>,
    /// Whether it says how many it takes.
    is_labelled: bool,
    node_ref: NodeRef<html::Button>,
    on_take: impl Fn(Take) + 'static,
    on_key: impl Fn(Take, &KeyboardEvent) + 'static,
) -> impl IntoView {
    let t = use_text();
    let take = move || piece.read().take;
    let label = move || take().map(|take| t.machine.piece_take(take.amount)).unwrap_or_default();
    view! {
        <button
            type="button"
            class=move || class(piece.get())
            data-group=move || piece.read().group.map(|(group, _)| group.size)
            data-player=move || piece.read().just_taken_by.map(Named::name)
            data-amount=move || take().map(|take| take.amount)
            aria-label=move || take().map(|take| t.play.take_name(take.amount, take.heap + 1))
            aria-hidden=move || take().is_none().then_some("true")
            // Each heap is one stop for the Tab key.
            tabindex=move || if piece.read().is_least { 0 } else { -1 }
            node_ref=node_ref
            on:click=move |_| take().map_or((), &on_take)
            on:keydown=move |event| take().map_or((), |take| on_key(take, &event))
        >
            <Picture drawing=pawn::piece(3.0) />
            {is_labelled.then(|| view! { <b prop:textContent=label></b> })}
        </button>
    }
}

fn class(ShownPiece { is_gone, group, is_hinted, .. }: ShownPiece) -> String {
    let classes = [
        ("play-piece", true),
        ("gone", is_gone),
        ("hinted", is_hinted),
        ("first", group.is_some_and(|(_, place)| place == 0)),
        ("last", group.is_some_and(|(group, place)| place + 1 == group.size)),
        ("unpaired", group.is_some_and(|(group, _)| group.unpaired)),
    ];
    classes.iter().filter(|(_, holds)| *holds).map(|(name, _)| *name).collect::<Vec<_>>().join(" ")
}
