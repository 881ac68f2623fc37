//! A document that the browser prints in place of the page, since the browser has fonts for every script.

use leptos::ev;
use leptos::prelude::*;

use super::{DataTable, Keyed, Picture};
use crate::context::use_text;
use crate::export::document::{Document, Part};
use crate::export::drawing::Drawing;
use crate::platform::events;

#[derive(Clone, Copy, Default)]
pub struct PrintOut(pub(super) RwSignal<Option<Document>>);

#[component]
pub fn PrintOutHost() -> impl IntoView {
    let (t, PrintOut(document)) = (use_text().shell, expect_context());
    // Not on `afterprint`, which phones send before they have made the pages.
    let put_away = move || document.maybe_update(|document| document.take().is_some());
    events::on_window(ev::pointerdown, move |_| put_away());
    events::on_window(ev::keydown, move |_| put_away());
    let print_out = move |Document { title, parts, .. }| {
        view! {
            <p class="print-hint" role="status">
                {t.print_to_pdf()}
            </p>
            <article class="print-out">
                <h1>{title}</h1>
                {parts.into_iter().map(part).collect_view()}
            </article>
        }
    };
    view! { <Keyed key=move || document.get() children=move |document| document.map(print_out) /> }
}

fn part(part: Part) -> AnyView {
    let picture = |drawing: Drawing, class| {
        let width = format!("{}pt", drawing.width);
        view! { <Picture drawing class style:width=width /> }.into_any()
    };
    match part {
        Part::Heading(text) => view! { <h2>{text}</h2> }.into_any(),
        Part::Paragraph(text) => view! { <p>{text}</p> }.into_any(),
        Part::Drawing(drawing) => picture(drawing, ""),
        Part::Filling(drawing, _) => picture(drawing, "filling"),
        Part::Table(table) => view! { <DataTable table /> }.into_any(),
        Part::Digits(table) => view! { <DataTable table attr:dir="ltr" /> }.into_any(),
    }
}
