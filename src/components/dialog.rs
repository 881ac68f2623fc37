//! There is one dialog at a time, and a new visit closes it.

use leptos::prelude::*;
use leptos::{ev, html};
use web_sys::HtmlDialogElement;

use super::button::Button;
use super::keyed::Keyed;
use crate::context::use_text;
use crate::platform::{events, focus, frame, page};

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
        self.shown().is_some()
    }

    /// Differs from one dialog to the next.
    pub(super) fn shown(self) -> Option<u64> {
        self.shown.try_get_untracked().flatten()
    }
}

/// The one `<dialog>`. The browser keeps the focus inside it, and hands it back afterwards.
#[component]
pub fn DialogHost() -> impl IntoView {
    let (t, dialogs) = (use_text().shell, use_dialogs());
    let dialog_ref = NodeRef::<html::Dialog>::new();
    let opener = StoredValue::new_local(None);
    let note_opener = move |event: &ev::Event| {
        if let Some(control) = events::closest(event, "main button, .top-bar button") {
            opener.set_value(Some(control));
        }
    };
    events::on_window(ev::pointerdown, move |event| note_opener(&event));
    events::on_window(ev::keydown, move |event| note_opener(&event));
    Effect::new(move |_| {
        let (dialog, is_open) = (dialog_ref.get()?, dialogs.shown.get().is_some());
        page::set_attribute("data-dialog", if is_open { "open" } else { "closed" });
        let level = opener.get_value().filter(|_| is_open && frame::is_framed());
        let place = || place_near(&dialog, level.as_ref()?.get_bounding_client_rect().y());
        // Before it opens, since the host scrolls to the focus, and again once its height is known.
        place();
        match (is_open, dialog.open()) {
            (true, true) => dialogs.refocus(),
            (true, false) => dialog.show_modal().ok()?,
            (false, _) => dialog.close(),
        }
        place()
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

/// Only a part of a tall frame is in sight, and that is where the user has just pressed something.
fn place_near(dialog: &HtmlDialogElement, level: f64) -> Option<()> {
    const TALL: f64 = 700.0;
    const MARGIN: f64 = 8.0;
    let room = window().inner_height().ok()?.as_f64().filter(|&room| room > TALL && frame::is_framed());
    let Some(room) = room else { return dialog.remove_attribute("style").ok() };
    let height = f64::from(dialog.offset_height()).min(TALL);
    let top = (level - height / 2.0).min(room - height - MARGIN).max(MARGIN);
    dialog.set_attribute("style", &format!("margin-top:{top}px;max-height:{}px", (room - top - MARGIN).min(TALL))).ok()
}
