use leptos::prelude::*;

use crate::platform::frame;
use crate::ui::app::app;
use crate::ui::view::{Content, Derived, Source, View, html, live};

/// A panel with a heading, and small buttons beside that. Its content is added as children.
pub fn card(title: impl Into<Content>, tools: View) -> View {
    fn erased(title: Content, tools: View) -> View {
        let header = html::header().child(html::h2().text(title)).child(html::div().class("tools").child(tools));
        html::section().class("card").child(header)
    }
    erased(title.into(), tools)
}

/// A card that is left blank in the app's first frame, so that the board beside it shows sooner.
/// An iframe gets it at once, or its host would have to change its height twice.
pub fn unhurried_card(class: &'static str, build: impl Source<View>) -> View {
    fn erased(class: &'static str, build: Derived<View>) -> View {
        live(move || {
            let is_due = frame::is_framed() || app().has_opened.get();
            if is_due { untrack(|| build.get()) } else { html::div().class("card") }.class(class)
        })
    }
    erased(class, Derived::new(build))
}

/// Controls side by side, which wrap where they must.
pub fn row() -> View {
    html::div().class("row")
}

/// A named part that the Tab key stops at, so that keys can scroll it or move within it.
pub fn region(name: &str) -> View {
    html::div().role("group", name).attr("tabindex", "0")
}
