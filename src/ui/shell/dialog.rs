use leptos::html;
use leptos::prelude::*;

use crate::browser::element;
use crate::ui::app::{app, text};
use crate::ui::widgets::Button;

/// The one `<dialog>`. The browser keeps the focus inside it, and hands it back afterwards.
#[component]
pub fn DialogHost() -> impl IntoView {
    let dialog = app().dialog;
    let node = NodeRef::<html::Dialog>::new();
    Effect::new(move || match (node.get(), dialog.with(Option::is_some)) {
        (Some(node), true) if node.open() => element::focus("dialog button"),
        (Some(node), true) => drop(node.show_modal()),
        (Some(node), false) => node.close(),
        (None, _) => {}
    });
    let closed = move |_| {
        // The event comes late, by when the next dialog may be open.
        if node.get_untracked().is_some_and(|node| !node.open()) {
            app().close_dialog();
        }
    };
    let close_on_backdrop = move |event: leptos::ev::MouseEvent| {
        if !element::is_within(&event, "dialog > *") {
            app().close_dialog();
        }
    };
    let content = move || {
        dialog.get().map(|dialog| {
            view! {
                <header>
                    <h2 id="dialog-title">{dialog.title}</h2>
                    <Button label=text().shell.close() on_press=|| app().close_dialog() />
                </header>
                <div class="dialog-body stack" tabindex="0">{untrack(|| dialog.content.run())}</div>
            }
        })
    };
    view! {
        <dialog node_ref=node aria-labelledby="dialog-title" on:close=closed on:mousedown=close_on_backdrop>
            {content}
        </dialog>
    }
}
