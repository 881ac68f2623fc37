//! Text and pictures that `report` has rendered, and escaped.

use crate::report::markup;
use crate::ui::view::{Content, View, html};

/// Paragraphs, headings and lists, as [`markup::prose`] reads them.
pub fn prose(text: impl Into<Content>) -> View {
    html::div().class("prose").html(text.into().map(markup::prose))
}

/// The sentence that says what just happened. Screen readers announce it.
pub fn narration(text: impl Into<Content>) -> View {
    fn erased(text: Content) -> View {
        html::div().class("narration").attr("role", "status").child(html::p().html(text.map(markup::sentence)))
    }
    erased(text.into())
}

/// A drawing's SVG. It is replaced only when it changes, which also starts its CSS animations.
/// Without a role it is decoration.
pub fn picture(svg: impl Into<Content>) -> View {
    html::span().class("picture").html(svg)
}

/// A paragraph of lesser weight.
pub fn note(text: impl Into<Content>) -> View {
    html::p().class("muted").text(text)
}
