use leptos::prelude::*;

use super::Prose;
use crate::browser::files::{self, OpenError};
use crate::ui::app::{app, text};

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    /// `primary` for a screen's main button, `quiet` for no outline, `link` for one within text.
    #[prop(optional)]
    class: &'static str,
    /// The spoken name and tooltip, where the label is a symbol.
    #[prop(optional)]
    name: Option<&'static str>,
    /// A disabled button stays focusable, so the focus survives when it turns itself off.
    #[prop(optional, into)]
    disabled: Option<Signal<bool>>,
    /// Makes it a switch.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
) -> impl IntoView {
    let state = |flag: Option<Signal<bool>>| move || flag.map(|flag| if flag.get() { "true" } else { "false" });
    let press = move |_| {
        if disabled.is_none_or(|disabled| disabled.try_get_untracked() == Some(false)) {
            on_press.try_run(());
        }
    };
    view! {
        <button
            type="button"
            class=["button ", class].concat()
            aria-label=name
            title=name
            aria-disabled=state(disabled)
            aria-pressed=state(pressed)
            on:click=press
        >
            {move || label.get()}
        </button>
    }
}

/// "How does this work?", which opens `prose` in the dialog.
#[component]
pub fn HelpButton(#[prop(into)] prose: String) -> impl IntoView {
    let open = move || {
        let prose = prose.clone();
        app().open_dialog(text().shell.help(), move || view! { <Prose text=prose.clone() /> }.into_any());
    };
    view! { <Button label=text().shell.help() class="quiet" on_press=open /> }
}

/// Lets the user choose a file, and gives its bytes or says in words why not.
#[component]
pub fn FileButton(
    label: &'static str,
    most_megabytes: u32,
    #[prop(into)] on_open: Callback<(Result<Vec<u8>, String>,)>,
) -> impl IntoView {
    let describe = move |error| match error {
        OpenError::TooLarge => text().shell.file_too_large(most_megabytes),
        OpenError::Unreadable => text().shell.file_unreadable().to_owned(),
    };
    let chosen = move |event| {
        let opened = move |bytes: Result<_, _>| _ = on_open.try_run((bytes.map_err(describe),));
        files::open_chosen(&event, most_megabytes << 20, Box::new(opened));
    };
    view! {
        <label class="button file">{label} <input type="file" class="spoken" on:change=chosen /></label>
    }
}
