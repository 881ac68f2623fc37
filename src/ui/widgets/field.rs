use std::sync::atomic::{AtomicU32, Ordering};

use leptos::html;
use leptos::prelude::*;

use super::Button;
use crate::browser::clipboard;
use crate::ui::app::text;

/// A labelled line of text, with room for a message about it. There are no forms, since a sandboxed
/// frame never submits one.
#[component]
pub fn Field(
    #[prop(into)] label: String,
    /// What the user typed. Give it back unchanged, even when it is wrong.
    #[prop(into)]
    value: Signal<String>,
    #[prop(into)] on_input: Callback<(String,)>,
    #[prop(optional, into)] error: Signal<Option<String>>,
    #[prop(optional, into)] on_enter: Option<Callback<()>>,
    /// Asks touch screens for a keypad.
    #[prop(optional)]
    numeric: bool,
    #[prop(optional)] placeholder: Option<&'static str>,
) -> impl IntoView {
    static FIELDS: AtomicU32 = AtomicU32::new(0);
    let message_id = format!("message-{}", FIELDS.fetch_add(1, Ordering::Relaxed));
    let key_down = move |event: leptos::ev::KeyboardEvent| {
        if let Some(on_enter) = on_enter.filter(|_| event.key() == "Enter") {
            event.prevent_default();
            on_enter.try_run(());
        }
    };
    view! {
        <div class="field">
            <label>
                <span class="label">{label}</span>
                <input
                    type="text"
                    autocomplete="off"
                    spellcheck="false"
                    inputmode=numeric.then_some("numeric")
                    placeholder=placeholder
                    aria-invalid=move || error.with(Option::is_some).then_some("true")
                    aria-describedby=message_id.clone()
                    prop:value=move || value.get()
                    on:input=move |event| _ = on_input.try_run((event_target_value(&event),))
                    on:keydown=key_down
                />
            </label>
            <p class="problem" id=message_id aria-live="polite">{move || error.get()}</p>
        </div>
    }
}

/// Text to take elsewhere, with a button that copies it.
#[component]
pub fn CopyField(
    #[prop(into)] label: String,
    #[prop(into)] value: Signal<String>,
    #[prop(default = 2)] rows: u32,
) -> impl IntoView {
    let t = text().shell;
    let node = NodeRef::<html::Textarea>::new();
    let copied = RwSignal::new(None::<String>);
    let outcome = RwSignal::new("");
    let copy = move || {
        let worked = node.get_untracked().is_some_and(|field| clipboard::copy_from(&field));
        outcome.set(if worked { t.copied() } else { t.copy_by_hand() });
        copied.set(Some(value.get_untracked()));
    };
    view! {
        <div class="field copy">
            <label>
                <span class="label">{label}</span>
                <textarea node_ref=node readonly rows=rows prop:value=move || value.get()></textarea>
            </label>
            <Button label=t.copy() on_press=copy />
            <p role="status">{move || (copied.get() == Some(value.get())).then(|| outcome.get())}</p>
        </div>
    }
}
