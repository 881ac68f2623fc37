use leptos::html;
use leptos::prelude::*;

#[component]
pub fn Button(
    #[prop(into)] on_press: Callback<()>,
    /// May have `primary` for a screen's main button, `quiet` for no outline, or `link` within text.
    #[prop(optional)]
    class: &'static str,
    /// A disabled button stays focusable, so the focus survives when it turns itself off.
    #[prop(optional, into)]
    disabled: Option<Signal<bool>>,
    /// Makes it a switch.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// The spoken name and the tooltip, for a button that shows a symbol.
    #[prop(optional, into)]
    name: Option<String>,
    /// Whether each click of a double click counts, as on a pager.
    #[prop(optional)]
    repeats: bool,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let state = |holds: Signal<bool>| move || holds.get().to_string();
    let press = move |_| {
        if !disabled.is_some_and(|disabled| disabled.get_untracked()) {
            on_press.run(());
        }
    };
    view! {
        <button
            type="button"
            class=format!("button {class}")
            aria-disabled=disabled.map(state)
            aria-pressed=pressed.map(state)
            aria-label=name.clone()
            title=name
            data-repeats=repeats
            node_ref=node_ref
            on:click=press
        >
            {children.map(|children| children())}
        </button>
    }
}

/// A button as wide as its list, with a second line of details.
#[component]
pub fn ListButton(headline: String, details: String, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    view! {
        <Button class="list-item" on_press>
            <b>{headline}</b>
            " "
            <span>{details}</span>
        </Button>
    }
}
