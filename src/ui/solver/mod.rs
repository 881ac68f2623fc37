//! The solver screen: the verdict, the form, and the working behind the verdict.

mod form;
mod working;

use leptos::prelude::*;

use super::app::{app, text};
use super::kept::keep;
use super::{app as deliver, work};
use crate::export::Download;
use crate::report::solver::{Answer, message, words};
use crate::ui::view::{View, classes, group, html};
use crate::ui::widgets::{button, card, choice, help_button, prose};
use nimlab_core::links::{Link, Settings};
use nimlab_core::solver::{Edit, Position, SolverForm};

pub fn screen(link: &Link) -> View {
    let mut settings = Settings::of(link);
    let position = Position::read(&mut settings);
    app().show_link_errors(&settings.errors);
    let model = Model(keep("solver", || SolverForm::new(position.clone())));
    if model.0.with(|form| *form.position() != position) {
        model.0.set(SolverForm::new(position));
    }
    model.finish_solving();
    app().report_with(move || model.0.with(|form| message(form, text())));
    let shown = RwSignal::new(0);
    html::div()
        .class(move || format!("solver shows-card-{}", shown.get()))
        .child(verdict(model))
        .child(app().preferences().embedded.then(|| card_choice(shown)))
        .child(form::view(model))
        .child(working::binary(model))
        .child(working::moves(model))
}

/// A frame has room for the verdict and one card.
fn card_choice(shown: RwSignal<usize>) -> View {
    let t = text().solver;
    let cards = [(0, t.position()), (1, t.in_binary()), (2, t.winning_move())];
    choice(text().nimbers.show(), &cards, move || shown.get(), move |card| shown.set(card))
}

#[derive(Clone, Copy)]
struct Model(RwSignal<SolverForm>);

impl Model {
    fn edit(self, edit: Edit) {
        self.0.update(|form| form.edit(edit));
        app().update_address(self.0.with_untracked(|form| form.position().link()));
        self.finish_solving();
    }

    fn finish_solving(self) {
        work::finish(self.0, SolverForm::is_busy, SolverForm::advance);
    }

    /// Something about the answer, or the default while there is none.
    fn answer<T: Default>(self, read: impl FnOnce(Answer) -> T) -> T {
        Answer::of(&self.0.read(), text()).map(read).unwrap_or_default()
    }

    /// A button that is off while its edit is not allowed.
    fn button(self, label: &str, edit: Edit) -> View {
        let asked = edit.clone();
        let disabled = move || !self.0.read().allows(&asked);
        button(label, move || self.edit(edit.clone())).disabled(disabled)
    }
}

fn verdict(model: Model) -> View {
    let t = text();
    let winning = move || model.answer(|answer| Some(answer.solution.winning));
    let words = move || {
        let form = model.0.read();
        match (Answer::of(&form, t), words::problem(&form, t)) {
            (Some(answer), _) => format!("# {}\n{} {}", answer.verdict(), answer.nim_sum(), answer.why()),
            (None, Some(problem)) => format!("# {}\n{problem}", t.solver.no_answer()),
            (None, None) => format!("# {}", t.solver.working()),
        }
    };
    let export = move |label: &'static str, file: fn(Answer) -> Download| {
        let on_press = move || _ = untrack(|| model.answer(|answer| Some(file(answer)))).map(deliver::download);
        button(label, on_press).class("quiet").disabled(move || winning().is_none())
    };
    let tools = group()
        .child(export(t.shell.download_csv(), |answer| answer.csv()))
        .child(export(t.shell.download_pdf(), |answer| answer.pdf()))
        .child(help_button(t.solver.help()));
    let outcome = move || classes(&[("win", winning() == Some(true)), ("loss", winning() == Some(false))]);
    card(t.solver.verdict(), tools)
        .class("solver-verdict")
        .child(html::div().class(outcome).attr("role", "status").child(prose(words)))
}
