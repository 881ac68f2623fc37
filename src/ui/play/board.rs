//! The heaps, as rows of pieces to tap.

use leptos::ev::{self, KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use web_sys::{Element, Event};

use super::model::{LAST_BUTTON, Model};
use super::piece::piece_view;
use crate::components::pawn::pawn;
use crate::export::drawing::{Ink, Style};
use crate::report::play::{Board, Heap};
use crate::ui::app::text;
use crate::ui::element;
use crate::ui::view::{View, html, live, memo};
use nimlab_core::links::Named;
use nimlab_core::play::SeriesAction;
use nimlab_core::theory::Take;

/// Each heap is one stop for the Tab key: its last piece.
const TAB_STOP: &str = "[tabindex='0']";

pub fn view(model: Model) -> View {
    let board = memo(move || match &*model.review.read() {
        Some(review) => Board::of_review(review),
        None => Board::of_series(&model.series.read()),
    });
    let open_heap = RwSignal::new(0);
    let shape = memo(move || board.read().heaps.iter().map(|heap| heap.pieces.len()).collect::<Vec<_>>());
    let count = move || shape.read().len();
    let rows = move || {
        let heaps = 0..count();
        untrack(|| heaps.map(|heap| row(model, board, heap, open_heap)).collect::<View>())
    };
    let style = move || format!("--rows:{};--columns:{}", count(), board.read().columns());
    let mover = move || model.series.read().game().to_move().name();

    html::div()
        .class("play-board")
        .class_if("large", move || board.read().is_large())
        .class_if("crowded", move || board.read().is_crowded())
        .class_if("cups-row", move || board.read().is_cups_row)
        .attr("data-player", mover)
        .attr("style", style)
        .child(live(rows))
}

/// Moves the focus to a piece, by preference in this heap, or when none is left to the main button.
pub fn focus_heap(heap: usize) {
    let (in_heap, anywhere) = (format!("#heap-{heap} {TAB_STOP}"), format!(".play-board {TAB_STOP}"));
    element::focus_best_soon(vec![in_heap, anywhere, LAST_BUTTON.to_owned()]);
}

/// On a crowded board only the open heap has pieces large enough to tap. A tap on another opens it.
fn row(model: Model, board: Memo<Board>, heap: usize, open_heap: RwSignal<usize>) -> View {
    let take_at = move |event: &Event| {
        let piece = event_target::<Element>(event).closest("[data-amount]").ok()??;
        let amount = piece.get_attribute("data-amount")?.parse::<u32>().ok()?;
        Some(Take { heap, amount: amount.try_into().ok()? })
    };
    let click = move |event: MouseEvent| {
        open_heap.set(heap);
        if let Some(take) = take_at(&event) {
            model.act(SeriesAction::Take(take));
            focus_heap(heap);
        }
    };
    let key_down = move |event: KeyboardEvent| {
        if let Some(take) = take_at(&event) {
            follow_arrow(model, take, board.read_untracked().is_cups_row, &event);
        }
    };
    html::div()
        .class("play-heap")
        .class_if("open", move || open_heap.get() == heap)
        .attr("id", format!("heap-{heap}"))
        .children(label_and_pieces(board, heap))
        .on(ev::click, click)
        .on(ev::focusin, move |_| open_heap.set(heap))
        .on(ev::keydown, key_down)
}

fn label_and_pieces(board: Memo<Board>, index: usize) -> [View; 2] {
    let (t, is_cups_row) = (text(), board.read().is_cups_row);
    let heap: Memo<Heap> = memo(move || board.read().heaps.get(index).cloned().unwrap_or_default());
    let size = move || if is_cups_row { t.cups.box_label(heap.read().size) } else { heap.read().size.to_string() };
    let name = (!is_cups_row).then(|| html::small().text(t.solver.heap(index + 1)));
    let label = html::span().class("play-label").attr("aria-hidden", "true").child(name).child(html::b().text(size));

    let svg = pawn(Style::fill(Ink::Piece).outlined(Ink::Outline, 3.0)).to_svg();
    let piece = |place: usize| {
        piece_view(memo(move || heap.read().pieces.get(place).copied().unwrap_or_default()), &svg, is_cups_row)
    };
    let pieces = html::div().class("play-pieces").role("group", move || t.play.heap_name(index + 1, heap.read().size));
    let count = heap.read().pieces.len();
    [label, pieces.children((0..count).map(piece))]
}

/// Left and right change the amount, and up and down the heap.
fn follow_arrow(model: Model, from: Take, taken_from_left: bool, event: &KeyboardEvent) {
    let moves = model.series.read_untracked().game().legal_moves();
    let previous_heap = moves.iter().map(|take| take.heap).rfind(|&heap| heap < from.heap);
    let more = if taken_from_left { "ArrowRight" } else { "ArrowLeft" };
    let target = match event.key().as_str() {
        key if key == more => moves.iter().find(|take| take.heap == from.heap && take.amount > from.amount),
        "ArrowLeft" | "ArrowRight" => moves.iter().rfind(|take| take.heap == from.heap && take.amount < from.amount),
        "ArrowUp" => moves.iter().find(|take| Some(take.heap) == previous_heap),
        "ArrowDown" => moves.iter().find(|take| take.heap > from.heap),
        _ => return,
    };
    event.prevent_default();
    if let Some(Take { heap, amount }) = target {
        element::focus(&format!("#heap-{heap} [data-amount='{amount}']"));
    }
}
