//! There is one dialog at a time, and a new visit closes it.

use leptos::prelude::*;
use leptos::{ev, html};

use super::button::Button;
use super::keyed::Keyed;
use super::prose::Prose;
use crate::context::use_text;
use crate::platform::{events, focus, page};

#[derive(Clone, Copy)]
pub struct Dialogs {
    /// Counts the dialogs that were opened. `None` while there is none.
    shown: RwSignal<Option<u64>>,
    /// The title and the content of the one that is about to be shown.
    next: StoredValue<Option<(String, ViewFnOnce)>, LocalStorage>,
    close_button: NodeRef<html::Button>,
}

pub fn use_dialogs() -> Dialogs {
    expect_context()
}

impl Dialogs {
    pub fn new() -> Self {
        Self { shown: RwSignal::new(None), next: StoredValue::new_local(None), close_button: NodeRef::new() }
    }

    pub fn open(self, title: impl Into<String>, content: impl Into<ViewFnOnce>) {
        self.next.set_value(Some((title.into(), content.into())));
        self.shown.update(|shown| *shown = Some(shown.map_or(0, |number| number + 1)));
    }

    pub fn close(self) {
        self.shown.try_set(None);
    }

    /// For when the control that had the focus goes.
    pub fn refocus(self) {
        focus::move_soon_to(self.close_button);
    }

    pub fn is_open(self) -> bool {
        self.shown.get_untracked().is_some()
    }
}

/// The one `<dialog>`. The browser keeps the focus inside it, and hands it back afterwards.
#[component]
pub fn DialogHost() -> impl IntoView {
    let (t, dialogs) = (use_text().shell, use_dialogs());
    let dialog_ref = NodeRef::<html::Dialog>::new();
    Effect::new(move |_| {
        let (dialog, is_open) = (dialog_ref.get()?, dialogs.shown.get().is_some());
        page::set_attribute("data-dialog", if is_open { "open" } else { "closed" });
        match (is_open, dialog.open()) {
            (true, true) => dialogs.refocus(),
            (true, false) => dialog.show_modal().ok()?,
            (false, _) => dialog.close(),
        }
        Some(())
    });
    // The event comes late, by when the next dialog may be open.
    let closed = move |event: ev::Event| {
        if !events::is_within(&event, "[open]") {
            dialogs.close();
        }
    };
    let close_on_backdrop = move |event: ev::MouseEvent| {
        // The second half of a double tap lands there when the first has opened the dialog.
        if !events::is_within(&event, "dialog > *") && event.detail() < 2 {
            dialogs.close();
        }
    };
    let content = move |shown: Option<u64>| {
        let (title, content) = shown.and(dialogs.next.write_value().take())?;
        Some(view! {
            <div class="dialog-head">
                <h2 id="dialog-title">{title}</h2>
                <Button node_ref=dialogs.close_button on_press=move || dialogs.close()>
                    {t.close()}
                </Button>
            </div>
            <div class="dialog-body stack" tabindex="0">
                {content.run()}
            </div>
        })
    };
    view! {
        <dialog aria-labelledby="dialog-title" node_ref=dialog_ref on:close=closed on:mousedown=close_on_backdrop>
            <Keyed key=move || dialogs.shown.get() children=content />
        </dialog>
    }
}

/// "How does this work?", which opens the help in the dialog.
#[component]
pub fn HelpButton(#[prop(into)] help: Signal<String>) -> impl IntoView {
    let (label, dialogs) = (use_text().shell.help(), use_dialogs());
    view! {
        <Button class="quiet help" on_press=move || dialogs.open(label, move || view! { <Prose text=help /> })>
            <span class="mark" aria-hidden="true">
                "?"
            </span>
            <span class="words">{label}</span>
        </Button>
    }
}
