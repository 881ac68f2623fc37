use leptos::ev;
use leptos::prelude::*;

use crate::platform::{element, page};
use crate::ui::app::{Dialog, app, text};
use crate::ui::view::{View, effect, group, html, live};
use crate::ui::widgets::button;

/// The one `<dialog>`. The browser keeps the focus inside it, and hands it back afterwards.
pub fn host() -> View {
    let dialog = app().dialog;
    html::dialog()
        .attr("aria-labelledby", "dialog-title")
        .with_element(move |node| {
            effect(move || {
                let is_open = dialog.read().is_some();
                page::set_attribute("data-dialog", if is_open { "open" } else { "closed" });
                element::show_dialog(&node, is_open);
            })
        })
        .on(ev::close, |event| {
            // The event comes late, by when the next dialog may be open.
            if !element::is_within(&event, "[open]") {
                app().close_dialog();
            }
        })
        .on(ev::mousedown, |event| {
            let is_on_backdrop = !element::is_within(&event, "dialog > *");
            // The second half of a double tap lands here when the first has opened the dialog.
            if is_on_backdrop && event.detail() < 2 {
                app().close_dialog();
            }
        })
        .child(live(move || dialog.get().map(|dialog| untrack(|| content(dialog)))))
}

fn content(Dialog { title, content }: Dialog) -> View {
    let close = button(text().shell.close(), || app().close_dialog());
    group()
        .child(html::div().class("dialog-head").child(html::h2().attr("id", "dialog-title").text(title)).child(close))
        .child(html::div().class("dialog-body stack").attr("tabindex", "0").child(content.get()))
}
