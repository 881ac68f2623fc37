//! The fields for the position and its rules.

use leptos::prelude::*;
use nimlab_core::solver::{EXAMPLES, Edit, MAX_FIELDS, Position, comma_list};
use nimlab_core::theory::{Convention, NimRules};

use super::controls::{Controls, EditButton};
use crate::components::{Button, Card, Field, Tools};
use crate::context::{use_text, use_visit};
use crate::nim::{EndingChoice, words};

#[component]
pub fn PositionForm(controls: Controls) -> impl IntoView {
    let (visit, t, form) = (use_visit(), use_text(), controls.form);
    // Too many heaps for a field each are edited in the list alone.
    let heaps = move || 0..Some(form.read().fields().len()).filter(|&count| count <= MAX_FIELDS).unwrap_or(0);
    let set_ending = move |convention: Convention| controls.edit(Edit::Convention(convention));
    view! {
        <Card class="solver-form" title=t.solver.position()>
            <Tools slot>
                <EditButton controls class="quiet" edit=Edit::RemoveHeap>
                    {t.solver.remove_heap()}
                </EditButton>
                <EditButton controls class="quiet" edit=Edit::AddHeap>
                    {t.solver.add_heap()}
                </EditButton>
            </Tools>
            <div class="solver-heaps">
                <For each=heaps key=|heap| *heap let:heap>
                    <Field
                        label=t.solver.heap(heap + 1)
                        value=move || form.read().fields().get(heap).cloned().unwrap_or_default()
                        on_input=move |typed| controls.edit(Edit::Heap(heap, typed))
                        error=move || form.read().field_error(heap).map(|error| words::heap_error(error, t))
                        numeric=true
                    />
                </For>
            </div>
            <Show when=move || !visit.is_staged()>
                <Field
                    label=t.solver.list()
                    value=move || form.read().list().to_owned()
                    on_input=move |typed| controls.edit(Edit::List(typed))
                    error=move || form.read().list_error().map(|bad| words::bad_heap(bad, t))
                />
                <EndingChoice convention=move || form.read().position().rules.convention on_choose=set_ending />
                <Field
                    label=t.solver.takes()
                    value=move || form.read().takes().to_owned()
                    on_input=move |typed| controls.edit(Edit::Takes(typed))
                    error=move || form.read().has_bad_takes().then(|| words::bad_takes(t))
                    placeholder=t.solver.takes_example()
                />
                <Examples controls />
            </Show>
        </Card>
    }
}

#[component]
fn Examples(controls: Controls) -> impl IntoView {
    let t = use_text().solver;
    let example = move |(heaps, rules): (&'static [u16], NimRules)| {
        let label = match rules {
            NimRules::CUPS => t.cups_example().to_owned(),
            NimRules::MISERE => t.misere_example(comma_list(heaps, ", ")),
            _ => comma_list(heaps, ", "),
        };
        view! {
            <Button class="quiet" on_press=move || controls.edit(Edit::Load(Position::small(heaps, rules)))>
                {label}
            </Button>
        }
    };
    view! {
        <div class="solver-examples" role="group" aria-label=t.examples()>
            <span class="label">{t.examples()}</span>
            {EXAMPLES.map(example)}
        </div>
    }
}
