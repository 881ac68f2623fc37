use crate::ui::view::{Content, View, html};

/// A panel with a heading, and small buttons beside that. Its content is added as children.
pub fn card(title: impl Into<Content>, tools: View) -> View {
    fn erased(title: Content, tools: View) -> View {
        let header = html::header().child(html::h2().text(title)).child(html::div().class("tools").child(tools));
        html::section().class("card").child(header)
    }
    erased(title.into(), tools)
}

/// Controls side by side, which wrap where they must.
pub fn row() -> View {
    html::div().class("row")
}

/// A named part that the Tab key stops at, so that keys can scroll it or move within it.
pub fn region(name: &str) -> View {
    html::div().role("group", name).attr("tabindex", "0")
}
