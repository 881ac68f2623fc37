//! The heaps, as rows of pieces to tap.

use leptos::ev::{self, KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use web_sys::{Element, Event};

use super::model::{MAIN_BUTTON, Model, focus_soon};
use crate::activity::play::Action;
use crate::browser::element;
use crate::report::play::{Board, heap_html};
use crate::theory::Take;
use crate::ui::app::text;
use crate::ui::view::{View, html, keyed};

/// Each heap is one stop for the Tab key: its last piece.
const TAB_STOP: &str = "[tabindex='0']";

pub fn view(model: Model) -> View {
    let board = Memo::new(move |_| match &*model.review.read() {
        Some(review) => Board::of_review(review),
        None => Board::of_series(&model.series.read()),
    });
    let open_heap = RwSignal::new(0);
    let count = move || board.read().heaps.len();
    let rows = move || (0..count()).map(|heap| row(model, board, heap, open_heap)).collect();
    let style = move || format!("--rows:{};--columns:{}", count(), board.read().columns());

    html::div()
        .class("play-board")
        .class_if("crowded", move || board.read().is_crowded())
        .attr("style", style)
        .child(keyed(count, rows))
}

/// Moves the focus to a piece, by preference in this heap, or when none is left to the main button.
pub fn focus_heap(heap: usize) {
    focus_soon(vec![MAIN_BUTTON.to_owned(), format!(".play-board {TAB_STOP}"), format!("#heap-{heap} {TAB_STOP}")]);
}

/// On a crowded board only the open heap has pieces large enough to tap. A tap on another opens it.
fn row(model: Model, board: Memo<Board>, heap: usize, open_heap: RwSignal<usize>) -> View {
    let take_at = move |event: &Event| {
        let amount = event_target::<Element>(event).get_attribute("data-amount")?.parse::<u32>().ok()?;
        Some(Take { heap, amount: amount.try_into().ok()? })
    };
    let click = move |event: MouseEvent| {
        open_heap.set(heap);
        if let Some(take) = take_at(&event) {
            model.act(Action::Take(take));
            focus_heap(heap);
        }
    };
    html::div()
        .class("play-heap")
        .class_if("open", move || open_heap.get() == heap)
        .attr("id", format!("heap-{heap}"))
        .html(move || board.read().heaps.get(heap).map(|row| heap_html(heap, row, text())).unwrap_or_default())
        .on(ev::click, click)
        .on(ev::focusin, move |_| open_heap.set(heap))
        .on(ev::keydown, move |event| _ = take_at(&event).map(|take| follow_arrow(model, take, &event)))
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
    if let Some(Take { heap, amount }) = target {
        element::focus(&format!("#heap-{heap} [data-amount='{amount}']"));
    }
}
