//! What lies behind the verdict: the binary table, the winning moves and the bars.

use leptos::prelude::*;

use super::Model;
use crate::activity::play::{MAX_HEAP, MAX_HEAPS, Setup, playable};
use crate::activity::solver::{Edit, Position};
use crate::report::plot::Frame;
use crate::ui::app::{app, text};
use crate::ui::widgets::{Button, Card, Chart, Prose, classes};

const MOVES_PER_PAGE: usize = 9;

pub(super) fn binary(model: Model) -> AnyView {
    let t = text().solver;
    let html = move || {
        let page = model.0.read().digits_page();
        model.answer(|answer| answer.binary_table().to_html(page, t.odd()))
    };
    let place = |model: Model| {
        let table = model.answer(|answer| Some(answer.binary_table()));
        table.map_or((0, 0), |table| (table.page(model.0.read().digits_page()), table.pages()))
    };
    view! {
        <Card title=t.in_binary() class="solver-binary" tools=pager(model, place, Edit::ShowDigits)>
            <div class="solver-scroll" role="group" tabindex="0" aria-label=t.in_binary() inner_html=html></div>
            <p class="muted">{t.odd_columns()}</p>
        </Card>
    }
    .into_any()
}

pub(super) fn moves(model: Model) -> AnyView {
    let t = text();
    let count = Memo::new(move |_| model.answer(|answer| answer.solution.winning_moves.len()));
    let place = |model: Model| {
        let count = model.answer(|answer| answer.solution.winning_moves.len());
        (model.0.read().chosen() / MOVES_PER_PAGE, count.div_ceil(MOVES_PER_PAGE))
    };
    let page = Memo::new(move |_| place(model).0);
    let buttons = move || {
        let shown = (0..count.get()).skip(page.get() * MOVES_PER_PAGE).take(MOVES_PER_PAGE);
        shown.map(|index| move_button(model, index)).collect_view()
    };
    let title = Signal::derive(move || match model.answer(|_| true) {
        true => t.solver.winning_moves(count.get()),
        false => t.solver.winning_move().to_owned(),
    });
    view! {
        <Card title class="solver-moves" tools=pager(model, place, |page| Edit::Choose(page * MOVES_PER_PAGE))>
            <div class="options">{buttons}</div>
            <div class="solver-scroll solver-advice" role="group" tabindex="0" aria-label=t.solver.next_position()>
                <Prose text=Signal::derive(move || model.answer(|answer| answer.advice())) />
            </div>
            <Chart
                name=t.solver.bars()
                draw=move |frame: Frame| model.answer(|answer| answer.bars(frame))
                table=move || model.answer(|answer| answer.heap_table())
            />
            <div class="row">
                {model.button(t.solver.make_move(), "primary", Edit::MakeMove)}
                {model.button(t.shell.undo(), "", Edit::UndoMove)}
                {move || model.answer(|answer| way_to_play(answer.position))}
            </div>
        </Card>
    }
    .into_any()
}

fn move_button(model: Model, index: usize) -> AnyView {
    let label = move || model.answer(|answer| Some(answer.move_label(answer.solution.winning_moves.get(index)?)));
    let pressed = Signal::derive(move || model.0.read().chosen() == index);
    let label = Signal::derive(move || label().unwrap_or_default());
    view! { <Button label pressed on_press=move || model.edit(Edit::Choose(index)) /> }.into_any()
}

/// An embedded solver stays a solver, since a frame has no way back.
fn way_to_play(position: &Position) -> Option<AnyView> {
    let t = text().solver;
    (!app().preferences().embedded).then(|| match playable(&position.heaps) {
        Some(heaps) => {
            let link = app().with_preferences(Setup { heaps, rules: position.rules, ..Setup::default() }.link());
            view! { <a class="button" href=link.to_string()>{t.play_position()}</a> }.into_any()
        }
        None => view! { <p class="muted">{t.too_large_to_play(MAX_HEAPS, MAX_HEAP)}</p> }.into_any(),
    })
}

/// Turns the pages of something long. `place` gives the page that is shown, and how many there are.
fn pager(model: Model, place: fn(Model) -> (usize, usize), turn_to: fn(usize) -> Edit) -> AnyView {
    let t = text().solver;
    let (page, count) = (Memo::new(move |_| place(model).0), Memo::new(move |_| place(model).1));
    let turn = move |label: &'static str, name: &'static str, by: isize| {
        let target = move || page.get().checked_add_signed(by).filter(|&page| page < count.get());
        let on_press = move || _ = untrack(target).map(|page| model.edit(turn_to(page)));
        let disabled = Signal::derive(move || target().is_none());
        view! { <Button label name class="quiet solver-step" disabled on_press /> }
    };
    view! {
        <div class=move || classes(&[("solver-pages", true), ("single", count.get() < 2)])>
            {turn("‹", t.previous_page(), -1)}
            <span aria-live="polite">{move || t.page(page.get() + 1, count.get())}</span>
            {turn("›", t.next_page(), 1)}
        </div>
    }
    .into_any()
}
