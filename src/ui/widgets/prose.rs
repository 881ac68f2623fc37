//! Text and pictures that `report` has rendered, and escaped.

use leptos::prelude::*;

use crate::report::drawing::Drawing;
use crate::report::markup;

/// Paragraphs, headings and lists, as [`markup::prose`] reads them.
#[component]
pub fn Prose(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <div class="prose" inner_html=move || text.with(|text| markup::prose(text))></div> }
}

/// The sentence that says what just happened. Screen readers announce it.
#[component]
pub fn Narration(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <div class="narration" role="status"><p inner_html=move || text.with(|text| markup::sentence(text))></p></div> }
}

/// A drawing as SVG. It is replaced only when it changes, which also starts its CSS animations.
#[component]
pub fn Picture(
    #[prop(into)] drawing: Signal<Drawing>,
    /// What a screen reader says. Without it the picture is decoration.
    #[prop(optional, into)]
    name: Option<Signal<String>>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <span
            class=["picture ", class].concat()
            role=name.map(|_| "img")
            aria-label=move || name.map(|name| name.get())
            inner_html=move || drawing.with(Drawing::to_svg)
        ></span>
    }
}
