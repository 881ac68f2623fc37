//! The heaps, as rows of pieces to tap.

use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;
use nimlab_core::lessons::Extra;
use nimlab_core::links::Named;
use nimlab_core::play::SeriesAction;
use nimlab_core::theory::Take;

use super::controls::Controls;
use super::piece::Piece;
use super::shown::ShownBoard;
use crate::components::Keyed;
use crate::context::{use_text, use_visit};
use crate::platform::focus;

/// What the rows of one board share.
#[derive(Clone, Copy)]
struct Table {
    controls: Controls,
    board: Memo<ShownBoard>,
    /// On a crowded board only the open heap has pieces large enough to tap. A tap on another opens it.
    open_heap: RwSignal<usize>,
    /// Each piece's button, heap by heap.
    buttons: StoredValue<Vec<Vec<NodeRef<html::Button>>>>,
}

impl Table {
    /// Whether the move can be made, and so has a piece to focus.
    fn focus(self, take: Option<Take>) -> bool {
        let Some(Take { heap, amount }) = take else { return false };
        let place = self.board.read_untracked().heaps.get(heap).and_then(|shown| shown.size.checked_sub(amount));
        let button = place.and_then(|place| self.buttons.read_value().get(heap)?.get(usize::from(place)).copied());
        button.map(focus::move_soon_to).is_some()
    }

    /// Left and right change the amount, and up and down the heap.
    fn follow_arrow(self, from: Take, event: &KeyboardEvent) {
        let moves = self.controls.series.read_untracked().game().legal_moves();
        let previous_heap = moves.iter().map(|take| take.heap).rfind(|&heap| heap < from.heap);
        let more = if self.board.read_untracked().is_cups_row { "ArrowRight" } else { "ArrowLeft" };
        let mut moves = moves.into_iter();
        self.focus(match event.key().as_str() {
            key if key == more => moves.find(|take| take.heap == from.heap && take.amount > from.amount),
            "ArrowLeft" | "ArrowRight" => moves.rfind(|take| take.heap == from.heap && take.amount < from.amount),
            "ArrowUp" => moves.find(|take| Some(take.heap) == previous_heap),
            "ArrowDown" => moves.find(|take| take.heap > from.heap),
            _ => return,
        });
        event.prevent_default();
    }
}

#[component]
pub fn Board(controls: Controls) -> impl IntoView {
    let visit = use_visit();
    let board = Memo::new(move |_| {
        controls
            .with_review(ShownBoard::of_review)
            .unwrap_or_else(|| ShownBoard::of_series(&controls.series.read(), visit.asks_for(Extra::Groups)))
    });
    let table = Table { controls, board, open_heap: RwSignal::new(0), buttons: StoredValue::default() };
    Effect::new(move || {
        if let Some(heap) = controls.heap_to_focus.get() {
            let least = board.read_untracked().least_take_near(heap);
            if !table.focus(least) {
                visit.focus_main_button();
            }
        }
    });
    let shape = move || (board.read().is_cups_row, board.read().heaps.iter().map(|heap| heap.pieces.len()).collect());
    let rows = move |(_, sizes): (bool, Vec<usize>)| {
        table.buttons.set_value(sizes.iter().map(|&size| (0..size).map(|_| NodeRef::new()).collect()).collect());
        (0..sizes.len()).map(|index| view! { <HeapRow table index /> }).collect_view()
    };
    view! {
        <div
            class="play-board"
            class:large=move || board.read().is_large()
            class:crowded=move || board.read().is_crowded()
            class:cups-row=move || board.read().is_cups_row
            data-player=move || controls.series.read().game().to_move().name()
            style=move || format!("--rows:{};--columns:{}", board.read().heaps.len(), board.read().columns())
        >
            <Keyed key=shape children=rows />
        </div>
    }
}

#[component]
fn HeapRow(table: Table, index: usize) -> impl IntoView {
    let (t, Table { controls, board, open_heap, buttons }) = (use_text(), table);
    let heap = Memo::new(move |_| board.read().heaps.get(index).cloned().unwrap_or_default());
    let (size, is_cups_row) = (move || heap.read().size, board.read_untracked().is_cups_row);
    let open = move || {
        if open_heap.try_get_untracked() != Some(index) {
            open_heap.set(index);
        }
    };
    let on_take = move |take| {
        controls.act(SeriesAction::Take(take));
        controls.heap_to_focus.set(Some(index));
    };
    let piece = move |(place, node_ref): (usize, NodeRef<html::Button>)| {
        let piece = Memo::new(move |_| heap.read().pieces.get(place).copied().unwrap_or_default());
        view! {
            <Piece
                piece
                is_labelled=is_cups_row
                node_ref
                on_take
                on_key=move |from, event| table.follow_arrow(from, event)
            />
        }
    };
    let pieces = buttons.read_value()[index].clone().into_iter().enumerate().map(piece).collect_view();
    view! {
        <div
            id=format!("heap-{index}")
            class="play-heap"
            class:open=move || open_heap.get() == index
            on:click=move |_| open()
            on:focusin=move |_| open()
        >
            <span class="play-label" aria-hidden="true">
                {(!is_cups_row).then(|| view! { <small>{t.solver.heap(index + 1)}</small> })}
                <b prop:textContent=move || if is_cups_row { t.cups.box_label(size()) } else { size().to_string() }></b>
            </span>
            <div class="play-pieces" role="group" aria-label=move || t.play.heap_name(index + 1, size())>
                {pieces}
            </div>
        </div>
    }
}
