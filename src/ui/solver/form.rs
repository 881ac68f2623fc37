//! The fields for the position and its rules.

use leptos::prelude::*;

use super::Model;
use crate::nim::words;
use crate::ui::app::text;
use crate::ui::setup::ending_choice;
use crate::ui::view::{View, group, html, keyed};
use crate::ui::widgets::{Field, button, card};
use nimlab_core::solver::{EXAMPLES, Edit, MAX_FIELDS, Position, comma_list};
use nimlab_core::theory::NimRules;

pub(super) fn view(model: Model) -> View {
    let (t, form) = (text(), model.0);
    // The fields are only made anew when their number changes, so typing keeps the focus.
    let count = move || Some(form.read().fields().len()).filter(|&count| count <= MAX_FIELDS).unwrap_or(0);
    let heaps = keyed(count, move || (0..count()).map(|heap| heap_field(model, heap)).collect());
    let tools = group()
        .child(model.button(t.solver.remove_heap(), Edit::RemoveHeap).class("quiet"))
        .child(model.button(t.solver.add_heap(), Edit::AddHeap).class("quiet"));
    let ending = move || form.read().position().rules.convention;
    card(t.solver.position(), tools)
        .class("solver-form")
        .child(html::div().class("solver-heaps").child(heaps))
        .child(list_field(model))
        .child(ending_choice(ending, move |convention| model.edit(Edit::Convention(convention))))
        .child(takes_field(model))
        .child(examples(model))
}

fn heap_field(model: Model, heap: usize) -> View {
    let (t, form) = (text(), model.0);
    let value = move || form.read().fields().get(heap).cloned().unwrap_or_default();
    Field::new(&t.solver.heap(heap + 1), value, move |typed| model.edit(Edit::Heap(heap, typed)))
        .error(move || form.read().field_error(heap).map(|error| words::heap_error(error, t)))
        .numeric(true)
        .view()
}

fn list_field(model: Model) -> View {
    let (t, form) = (text(), model.0);
    Field::new(t.solver.list(), move || form.read().list().to_owned(), move |typed| model.edit(Edit::List(typed)))
        .error(move || form.read().list_error().map(|bad| words::bad_heap(bad, t)))
        .view()
}

fn takes_field(model: Model) -> View {
    let (t, form) = (text(), model.0);
    Field::new(t.solver.takes(), move || form.read().takes().to_owned(), move |typed| model.edit(Edit::Takes(typed)))
        .error(move || form.read().has_bad_takes().then(|| words::bad_takes(t)))
        .placeholder(t.solver.takes_example())
        .view()
}

fn examples(model: Model) -> View {
    let name = text().solver.examples();
    html::div()
        .class("solver-examples")
        .role("group", name)
        .child(html::span().class("label").text(name))
        .children(EXAMPLES.iter().map(|&(heaps, rules)| example(model, heaps, rules)))
}

fn example(model: Model, heaps: &'static [u16], rules: NimRules) -> View {
    let label = match rules {
        NimRules::CUPS => text().solver.cups_example().to_owned(),
        NimRules::MISERE => text().solver.misere_example(comma_list(heaps, ", ")),
        _ => comma_list(heaps, ", "),
    };
    button(label, move || model.edit(Edit::Load(Position::small(heaps, rules)))).class("quiet")
}
