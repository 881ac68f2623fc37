//! The fields for the position and its rules.

use leptos::prelude::*;

use super::Model;
use crate::activity::solver::{EXAMPLES, Edit, MAX_FIELDS, Position, comma_list};
use crate::report::solver::words;
use crate::theory::{Convention, NimRules};
use crate::ui::app::text;
use crate::ui::widgets::{Button, Card, Field, choice};

pub(super) fn card(model: Model) -> AnyView {
    let (t, form) = (text(), model.0);
    // The fields are only made anew when their number changes, so typing keeps the focus.
    let count = Memo::new(move |_| Some(form.read().fields().len()).filter(|&count| count <= MAX_FIELDS).unwrap_or(0));
    let tools = view! {
        {model.button(t.solver.remove_heap(), "quiet", Edit::RemoveHeap)}
        {model.button(t.solver.add_heap(), "quiet", Edit::AddHeap)}
    };
    view! {
        <Card title=t.solver.position() class="solver-form" tools=tools.into_any()>
            <div class="solver-heaps">{move || (0..count.get()).map(|heap| heap_field(model, heap)).collect_view()}</div>
            <Field
                label=t.solver.list()
                value=Signal::derive(move || form.read().list().to_owned())
                error=Signal::derive(move || form.read().list_error().map(|bad| words::bad_heap(bad, t)))
                on_input=move |typed| model.edit(Edit::List(typed))
            />
            {ending_choice(
                Signal::derive(move || form.read().position().rules.convention),
                Callback::new(move |convention| model.edit(Edit::Convention(convention))),
            )}
            <Field
                label=t.solver.takes()
                placeholder=t.solver.takes_example()
                value=Signal::derive(move || form.read().takes().to_owned())
                error=Signal::derive(move || form.read().has_bad_takes().then(|| words::bad_takes(t)))
                on_input=move |typed| model.edit(Edit::Takes(typed))
            />
            <div class="solver-examples" role="group" aria-label=t.solver.examples()>
                <span class="label">{t.solver.examples()}</span>
                {EXAMPLES.iter().map(|&(heaps, rules)| example(model, heaps, rules)).collect_view()}
            </div>
        </Card>
    }
    .into_any()
}

pub fn ending_choice(current: Signal<Convention>, choose: Callback<Convention>) -> AnyView {
    let t = text().solver;
    let options = [(Convention::Normal, t.normal()), (Convention::Misere, t.misere())];
    choice(t.ending(), &options, move || current.get(), move |convention| choose.run(convention))
}

fn heap_field(model: Model, heap: usize) -> AnyView {
    let (t, form) = (text(), model.0);
    view! {
        <Field
            label=t.solver.heap(heap + 1)
            numeric=true
            value=Signal::derive(move || form.read().fields().get(heap).cloned().unwrap_or_default())
            error=Signal::derive(move || form.read().field_error(heap).map(|error| words::heap_error(error, t)))
            on_input=move |typed| model.edit(Edit::Heap(heap, typed))
        />
    }
    .into_any()
}

fn example(model: Model, heaps: &'static [u16], rules: NimRules) -> AnyView {
    let label = match rules {
        NimRules::CUPS => text().solver.cups_example().to_owned(),
        NimRules::MISERE => text().solver.misere_example(comma_list(heaps, ", ")),
        _ => comma_list(heaps, ", "),
    };
    view! { <Button label class="quiet" on_press=move || model.edit(Edit::Load(Position::small(heaps, rules))) /> }
        .into_any()
}
