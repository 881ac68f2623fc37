//! One piece. It stays in the page from move to move, since making 270 anew would be slow.

use leptos::prelude::*;

use crate::activity::link::Named;
use crate::report::play::Piece;
use crate::ui::app::text;
use crate::ui::view::{View, classes, html};

/// While it can be taken, it has its move's amount as `data-amount`.
pub fn piece_view(piece: Memo<Piece>, svg: &str, is_labelled: bool) -> View {
    let t = text();
    let take = move || piece.read().take;
    let class = move || {
        let Piece { is_gone, is_hinted, group, .. } = piece.get();
        classes(&[
            ("play-piece", true),
            ("gone", is_gone),
            ("hinted", is_hinted),
            ("first", group.is_some_and(|(_, place)| place == 0)),
            ("last", group.is_some_and(|(group, place)| place + 1 == group.size)),
            ("unpaired", group.is_some_and(|(group, _)| group.unpaired)),
        ])
    };
    let label = || html::b().text(move || take().map(|take| t.machine.piece_take(take.amount)));
    html::button()
        .attr("type", "button")
        .class(class)
        .attr("data-group", move || piece.read().group.map(|(group, _)| group.size.to_string()))
        .attr("data-player", move || piece.read().just_taken_by.map(Named::name))
        .attr("data-amount", move || take().map(|take| take.amount.to_string()))
        .attr("aria-label", move || take().map(|take| t.play.take_name(take.amount, take.heap + 1)))
        .attr("aria-hidden", move || take().is_none().then_some("true"))
        .tab_stop(move || piece.read().is_least)
        .child(html::span().html(svg))
        .child(is_labelled.then(label))
}
