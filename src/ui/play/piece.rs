//! One piece. It stays in the page from move to move, since making 270 anew would be slow.

use leptos::prelude::*;

use crate::report::play::Piece;
use crate::ui::app::text;
use crate::ui::view::{Attributes, Shown, View, classes, html};
use nimlab_core::links::Named;

pub fn piece_view(piece: Memo<Piece>, svg: &str, is_labelled: bool) -> View {
    let label = || html::b().text(move || piece.read().take.map(|take| text().machine.piece_take(take.amount)));
    let button = html::button().attr("type", "button").attrs(move || attributes(piece.get()));
    if is_labelled { button.child(html::span().html(svg)).child(label()) } else { button.html(svg) }
}

/// While the piece can be taken, it has its move's amount as `data-amount`.
fn attributes(Piece { is_gone, just_taken_by, take, group, is_hinted, is_least }: Piece) -> Attributes {
    let class = classes(&[
        ("play-piece", true),
        ("gone", is_gone),
        ("hinted", is_hinted),
        ("first", group.is_some_and(|(_, place)| place == 0)),
        ("last", group.is_some_and(|(group, place)| place + 1 == group.size)),
        ("unpaired", group.is_some_and(|(group, _)| group.unpaired)),
    ]);
    vec![
        ("class", class),
        ("data-group", group.map(|(group, _)| group.size.to_string()).shown()),
        ("data-player", just_taken_by.map(Named::name).shown()),
        ("data-amount", take.map(|take| take.amount.to_string()).shown()),
        ("aria-label", take.map(|take| text().play.take_name(take.amount, take.heap + 1)).shown()),
        ("aria-hidden", take.is_none().then_some("true").shown()),
        ("tabindex", if is_least { "0" } else { "-1" }.shown()),
    ]
}
