//! The fields for the position and its rules.

use leptos::prelude::*;

use super::Model;
use crate::activity::solver::{EXAMPLES, Edit, MAX_FIELDS, Position, comma_list};
use crate::report::solver::words;
use crate::theory::{Convention, NimRules};
use crate::ui::app::text;
use crate::ui::view::{Source, View, group, html, keyed};
use crate::ui::widgets::{Field, button, card, choice};

pub(super) fn view(model: Model) -> View {
    let (t, form) = (text(), model.0);
    // The fields are only made anew when their number changes, so typing keeps the focus.
    let count = move || Some(form.read().fields().len()).filter(|&count| count <= MAX_FIELDS).unwrap_or(0);
    let tools = group().child(model.button(t.solver.remove_heap(), "quiet", Edit::RemoveHeap)).child(model.button(
        t.solver.add_heap(),
        "quiet",
        Edit::AddHeap,
    ));
    card(t.solver.position(), tools)
        .class("solver-form")
        .child(
            html::div()
                .class("solver-heaps")
                .child(keyed(count, move || (0..count()).map(|heap| heap_field(model, heap)).collect())),
        )
        .child(
            Field::new(
                t.solver.list(),
                move || form.read().list().to_owned(),
                move |typed| model.edit(Edit::List(typed)),
            )
            .error(move || form.read().list_error().map(|bad| words::bad_heap(bad, t)))
            .view(),
        )
        .child(ending_choice(
            move || form.read().position().rules.convention,
            move |convention| model.edit(Edit::Convention(convention)),
        ))
        .child(
            Field::new(
                t.solver.takes(),
                move || form.read().takes().to_owned(),
                move |typed| model.edit(Edit::Takes(typed)),
            )
            .error(move || form.read().has_bad_takes().then(|| words::bad_takes(t)))
            .placeholder(t.solver.takes_example())
            .view(),
        )
        .child(
            html::div()
                .class("solver-examples")
                .role("group", t.solver.examples())
                .child(html::span().class("label").text(t.solver.examples()))
                .children(EXAMPLES.iter().map(|&(heaps, rules)| example(model, heaps, rules))),
        )
}

pub fn ending_choice(
    current: impl Source<Convention> + Clone,
    choose: impl Fn(Convention) + Clone + Send + Sync + 'static,
) -> View {
    let t = text().solver;
    let options = [(Convention::Normal, t.normal()), (Convention::Misere, t.misere())];
    choice(t.ending(), &options, current, choose)
}

fn heap_field(model: Model, heap: usize) -> View {
    let (t, form) = (text(), model.0);
    Field::new(
        &t.solver.heap(heap + 1),
        move || form.read().fields().get(heap).cloned().unwrap_or_default(),
        move |typed| model.edit(Edit::Heap(heap, typed)),
    )
    .error(move || form.read().field_error(heap).map(|error| words::heap_error(error, t)))
    .numeric(true)
    .view()
}

fn example(model: Model, heaps: &'static [u16], rules: NimRules) -> View {
    let label = match rules {
        NimRules::CUPS => text().solver.cups_example().to_owned(),
        NimRules::MISERE => text().solver.misere_example(comma_list(heaps, ", ")),
        _ => comma_list(heaps, ", "),
    };
    button(label, move || model.edit(Edit::Load(Position::small(heaps, rules)))).class("quiet")
}
