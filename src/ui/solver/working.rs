//! What lies behind the verdict: the binary table, the winning moves and the bars.

use leptos::prelude::*;

use super::Model;
use crate::ui::app::{app, text};
use crate::ui::view::{View, html, live, memo};
use crate::ui::widgets::{Chart, button, card, note, prose, region, row};
use nimlab_core::play::{MAX_HEAP, MAX_HEAPS, NimSetup, playable};
use nimlab_core::solver::{Edit, Position};

const MOVES_PER_PAGE: usize = 9;

pub(super) fn binary(model: Model) -> View {
    let t = text().solver;
    let html = move || {
        let page = model.0.read().digits_page();
        model.answer(|answer| answer.binary_table().to_html(page, t.odd()))
    };
    let place = |model: Model| {
        let table = model.answer(|answer| Some(answer.binary_table()));
        table.map_or((0, 0), |table| (table.page(model.0.read().digits_page()), table.pages()))
    };
    card(t.in_binary(), pager(model, place, Edit::ShowDigits))
        .class("solver-binary")
        .child(region(t.in_binary()).class("solver-scroll").html(html))
        .child(note(t.odd_columns()))
}

pub(super) fn moves(model: Model) -> View {
    let t = text();
    let count = memo(move || model.answer(|answer| answer.solution.winning_moves.len()));
    let place = |model: Model| {
        let count = model.answer(|answer| answer.solution.winning_moves.len());
        (model.0.read().chosen() / MOVES_PER_PAGE, count.div_ceil(MOVES_PER_PAGE))
    };
    let page = memo(move || place(model).0);
    let buttons = move || {
        let shown = (0..count.get()).skip(page.get() * MOVES_PER_PAGE).take(MOVES_PER_PAGE);
        shown.map(|index| move_button(model, index)).collect::<View>()
    };
    let title = move || match model.answer(|_| true) {
        true => t.solver.winning_moves(count.get()),
        false => t.solver.winning_move().to_owned(),
    };
    let advice = prose(move || model.answer(|answer| answer.advice()));
    let bars = move |frame| model.answer(|answer| answer.bars(frame));
    let buttons_below = row()
        .child(model.button(t.solver.make_move(), Edit::MakeMove).class("primary"))
        .child(model.button(t.shell.undo(), Edit::UndoMove))
        .child(live(move || model.answer(|answer| way_to_play(answer.position))));
    card(title, pager(model, place, |page| Edit::Choose(page * MOVES_PER_PAGE)))
        .class("solver-moves")
        .child(html::div().class("options").child(live(buttons)))
        .child(region(t.solver.next_position()).class("solver-scroll solver-advice").child(advice))
        .child(Chart::new(t.solver.bars(), bars, move || model.answer(|answer| answer.heap_table())).view())
        .child(buttons_below)
}

fn move_button(model: Model, index: usize) -> View {
    let label = move || model.answer(|answer| Some(answer.move_label(answer.solution.winning_moves.get(index)?)));
    let pressed = move || model.0.read().chosen() == index;
    button(label, move || model.edit(Edit::Choose(index))).pressed(pressed)
}

/// An embedded solver stays a solver, since a frame has no way back.
fn way_to_play(position: &Position) -> Option<View> {
    let t = text().solver;
    (!app().preferences().embedded).then(|| match playable(&position.heaps) {
        Some(heaps) => {
            let link = app().with_preferences(NimSetup { heaps, rules: position.rules, ..NimSetup::default() }.link());
            html::a().class("button").attr("href", link.to_string()).text(t.play_position())
        }
        None => note(t.too_large_to_play(MAX_HEAPS, MAX_HEAP)),
    })
}

/// Turns the pages of something long. `place` gives the page that is shown, and how many there are.
fn pager(model: Model, place: fn(Model) -> (usize, usize), turn_to: fn(usize) -> Edit) -> View {
    let t = text().solver;
    let (page, count) = (memo(move || place(model).0), memo(move || place(model).1));
    let turn = move |label: &'static str, name: &'static str, by: isize| {
        let target = move || page.get().checked_add_signed(by).filter(|&page| page < count.get());
        let on_press = move || _ = untrack(target).map(|page| model.edit(turn_to(page)));
        let disabled = move || target().is_none();
        button(label, on_press).named(name).class("quiet solver-step").disabled(disabled)
    };
    html::div()
        .class("solver-pages")
        .class_if("single", move || count.get() < 2)
        .child(turn("‹", t.previous_page(), -1))
        .child(html::span().attr("aria-live", "polite").text(move || t.page(page.get() + 1, count.get())))
        .child(turn("›", t.next_page(), 1))
}
