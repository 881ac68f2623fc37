//! What lies behind the verdict: the binary table, the winning moves and the bars.

use leptos::prelude::*;

use super::Model;
use crate::activity::play::{MAX_HEAP, MAX_HEAPS, Setup, playable};
use crate::activity::solver::{Edit, Position};
use crate::report::plot::Frame;
use crate::ui::app::{app, text};
use crate::ui::widgets::{Button, Card, Chart, Prose};

const MOVES_PER_PAGE: usize = 9;

pub(super) fn binary(model: Model) -> AnyView {
    let t = text().solver;
    let pages = Pages::new(model, move || {
        let table = model.answer(|answer| Some(answer.binary_table()));
        table.map_or((0, 0), |table| (table.deciding_page(), table.pages()))
    });
    let html = move || model.answer(|answer| answer.binary_table().to_html(pages.current.get(), t.odd()));
    view! {
        <Card title=t.in_binary() class="solver-binary" tools=pages.controls()>
            <div class="solver-scroll" role="group" tabindex="0" aria-label=t.in_binary() inner_html=html></div>
            <p class="muted">{t.odd_columns()}</p>
        </Card>
    }
    .into_any()
}

pub(super) fn moves(model: Model) -> AnyView {
    let t = text();
    let count = Memo::new(move |_| model.answer(|answer| answer.solution.winning_moves.len()));
    let pages = Pages::new(model, move || (0, count.get().div_ceil(MOVES_PER_PAGE)));
    let buttons = move || {
        let shown = (0..count.get()).skip(pages.current.get() * MOVES_PER_PAGE).take(MOVES_PER_PAGE);
        shown.map(|index| move_button(model, index)).collect_view()
    };
    let title = Signal::derive(move || match model.answer(|_| true) {
        true => t.solver.winning_moves(count.get()),
        false => t.solver.winning_move().to_owned(),
    });
    view! {
        <Card title class="solver-moves" tools=pages.controls()>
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
                {model.button(t.solver.make_move(), None, "primary", Edit::MakeMove)}
                {model.button(t.shell.undo(), None, "", Edit::UndoMove)}
                {move || model.answer(|answer| way_to_play(answer.position))}
            </div>
        </Card>
    }
    .into_any()
}

fn move_button(model: Model, index: usize) -> impl IntoView {
    let label = move || model.answer(|answer| Some(answer.move_label(answer.solution.winning_moves.get(index)?)));
    let pressed =
        Signal::derive(move || model.answer(|answer| answer.solution.winning_moves.get(index) == answer.chosen));
    let label = Signal::derive(move || label().unwrap_or_default());
    view! { <Button label pressed on_press=move || model.edit(Edit::Choose(index)) /> }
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

/// Which part of something long is shown.
#[derive(Clone, Copy)]
struct Pages {
    current: RwSignal<usize>,
    count: RwSignal<usize>,
}

impl Pages {
    /// `layout` gives the page to open on, and how many there are. Each new position opens anew.
    fn new(model: Model, layout: impl Fn() -> (usize, usize) + 'static) -> Self {
        let pages = Self { current: RwSignal::new(0), count: RwSignal::new(0) };
        let solved = Memo::new(move |_| model.answer(|answer| Some(answer.position.clone())));
        Effect::new(move || {
            solved.track();
            let (first, count) = untrack(&layout);
            pages.current.set(first);
            pages.count.set(count);
        });
        pages
    }

    fn controls(self) -> AnyView {
        let t = text().solver;
        let turn = move |label: &'static str, name: &'static str, by: isize| {
            let target = move || self.current.get().checked_add_signed(by).filter(|&page| page < self.count.get());
            let on_press = move || self.current.set(untrack(target).unwrap_or(0));
            view! { <Button label name class="quiet solver-step" disabled=Signal::derive(move || target().is_none()) on_press /> }
        };
        view! {
            <div class="solver-pages" hidden=move || self.count.get() < 2>
                {turn("‹", t.previous_page(), -1)}
                <span aria-live="polite">{move || t.page(self.current.get() + 1, self.count.get())}</span>
                {turn("›", t.next_page(), 1)}
            </div>
        }
        .into_any()
    }
}
