//! The heaps, as rows of pieces to tap.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::model::{MAIN_BUTTON, Model, focus_soon};
use crate::activity::link::Named;
use crate::activity::play::{Action, Player};
use crate::browser::element;
use crate::report::drawing::{Ink, Style};
use crate::report::figures::pawn;
use crate::report::play::{Board, Heap, Piece};
use crate::theory::Take;
use crate::ui::app::text;

/// Each heap is one stop for the Tab key: its last piece.
const TAB_STOP: &str = "[tabindex='0']";

pub fn view(model: Model) -> AnyView {
    let board = Memo::new(move |_| match &*model.review.read() {
        Some(review) => Board::of_review(review),
        None => Board::of_series(&model.series.read()),
    });
    let open_heap = RwSignal::new(0);
    let rows = move || {
        let board = board.read();
        let picture = pawn(Style::fill(Ink::Piece).outlined(Ink::Outline, 3.0)).to_svg();
        let row = |(index, heap)| row(model, index, heap, &picture, open_heap);
        board.heaps.iter().enumerate().map(row).collect_view()
    };
    let style = move || board.with(|board| format!("--rows:{};--columns:{}", board.heaps.len(), board.columns()));
    let class = move || if board.read().is_crowded() { "play-board crowded" } else { "play-board" };
    view! { <div class=class style=style>{rows}</div> }.into_any()
}

/// Moves the focus to a piece, by preference in this heap, or when none is left to the main button.
pub fn focus_heap(heap: usize) {
    focus_soon(vec![MAIN_BUTTON.to_owned(), format!(".play-board {TAB_STOP}"), format!("#heap-{heap} {TAB_STOP}")]);
}

/// On a crowded board only the open heap has pieces large enough to tap. A tap on another opens it.
fn row(model: Model, index: usize, heap: &Heap, picture: &str, open_heap: RwSignal<usize>) -> AnyView {
    let least = heap.pieces.iter().rev().find_map(|piece| piece.take);
    let pieces = heap.pieces.iter().map(|piece| piece_button(model, piece, piece.take == least, picture));
    view! {
        <div
            class=move || if open_heap.get() == index { "play-heap open" } else { "play-heap" }
            id=format!("heap-{index}")
            role="group"
            aria-label=text().play.heap_name(index + 1, heap.size)
            on:click=move |_| open_heap.set(index)
            on:focusin=move |_| open_heap.set(index)
        >
            <span class="play-label" aria-hidden="true">
                <small>{text().solver.heap(index + 1)}</small> <b>{heap.size}</b>
            </span>
            <div class="play-pieces">{pieces.collect_view()}</div>
        </div>
    }
    .into_any()
}

fn piece_button(model: Model, piece: &Piece, is_tab_stop: bool, picture: &str) -> AnyView {
    let take = piece.take;
    let press = move |_| {
        if let Some(take) = take {
            model.act(Action::Take(take));
            focus_heap(take.heap);
        }
    };
    view! {
        <button
            type="button"
            class=classes(piece)
            id=take.map(piece_id)
            disabled=take.is_none()
            tabindex=if is_tab_stop && take.is_some() { "0" } else { "-1" }
            aria-hidden=take.is_none().then_some("true")
            aria-label=take.map(|take| text().play.take_name(take.amount, take.heap + 1))
            data-amount=take.map(|take| take.amount.to_string())
            data-player=piece.just_taken_by.map(Player::name)
            data-group=piece.group.map(|(group, _)| group.size.to_string())
            inner_html=picture.to_owned()
            on:click=press
            on:keydown=move |event| _ = take.map(|take| follow_arrow(model, take, &event))
        ></button>
    }
    .into_any()
}

fn classes(piece: &Piece) -> String {
    let in_group = |test: fn(u16, u16) -> bool| piece.group.is_some_and(|(group, place)| test(place, group.size));
    let classes = [
        (true, "play-piece"),
        (piece.is_gone, " gone"),
        (piece.is_hinted, " hinted"),
        (in_group(|place, _| place == 0), " first"),
        (in_group(|place, size| place + 1 == size), " last"),
        (piece.group.is_some_and(|(group, _)| group.unpaired), " unpaired"),
    ];
    classes.iter().filter(|(applies, _)| *applies).map(|(_, class)| *class).collect()
}

fn piece_id(take: Take) -> String {
    format!("take-{}-{}", take.heap, take.amount)
}

/// Left takes more and right takes fewer. Up and down change the heap.
fn follow_arrow(model: Model, from: Take, event: &KeyboardEvent) {
    let moves = model.series.read_untracked().game().legal_moves();
    let previous_heap = moves.iter().map(|take| take.heap).rfind(|&heap| heap < from.heap);
    let target = match event.key().as_str() {
        "ArrowLeft" => moves.iter().find(|take| take.heap == from.heap && take.amount > from.amount),
        "ArrowRight" => moves.iter().rfind(|take| take.heap == from.heap && take.amount < from.amount),
        "ArrowUp" => moves.iter().find(|take| Some(take.heap) == previous_heap),
        "ArrowDown" => moves.iter().find(|take| take.heap > from.heap),
        _ => return,
    };
    event.prevent_default();
    if let Some(&target) = target {
        element::focus(&format!("#{}", piece_id(target)));
    }
}
