use leptos::prelude::*;

use crate::export::drawing::Drawing;

/// A drawing as SVG. It is replaced only when it changes, which also starts its CSS animations.
#[component]
pub fn Picture(
    #[prop(into)] drawing: Signal<Drawing>,
    #[prop(optional)] class: &'static str,
    /// What a screen reader says. Without it the picture is decoration.
    #[prop(optional, into)]
    name: Option<Signal<String>>,
) -> impl IntoView {
    view! {
        <span
            class=format!("picture {class}")
            role=name.map(|_| "img")
            aria-label=name
            inner_html=move || drawing.read().to_svg()
        ></span>
    }
}
