//! The one menu, where whatever a screen does not need at first waits.

use leptos::prelude::*;

use super::button::Button;
use super::dialog::use_dialogs;
use crate::context::use_visit;

/// The screen's own tools come first in it, and then the children.
#[component]
pub fn MenuButton(
    #[prop(optional)] class: &'static str,
    #[prop(optional)] children: Option<ChildrenFn>,
) -> impl IntoView {
    let (visit, dialogs) = (use_visit(), use_dialogs());
    let label = visit.text.shell.menu();
    let open = move || {
        let children = children.clone();
        dialogs.open(label, move || (visit.tools(), children.map(|children| children())));
    };
    view! {
        <Button class on_press=open>
            <span class="words">{label}</span>
        </Button>
    }
}

#[component]
pub fn MenuGroup(title: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class="menu-group" role="group" aria-label=title>
            <h3 aria-hidden="true">{title}</h3>
            <div class="row">{children()}</div>
        </div>
    }
}

/// It closes the menu, unless it opens a dialog in its place.
#[component]
pub fn MenuItem(
    label: &'static str,
    #[prop(into)] on_press: Callback<()>,
    /// Makes it a switch.
    #[prop(optional)]
    is_on: Option<bool>,
    #[prop(optional)] disabled: bool,
) -> impl IntoView {
    let dialogs = use_dialogs();
    let press = move || {
        let menu = dialogs.shown();
        on_press.run(());
        if dialogs.shown() == menu {
            dialogs.close();
        }
    };
    view! {
        <Button disabled on_press=press attr:aria-pressed=is_on.map(|is_on| is_on.to_string())>
            {label}
        </Button>
    }
}
