use web_sys::HtmlElement;

/// Scrolls the element's positioned parent just far enough to show it. The page, and any host page, stays put.
pub fn into_parents_view(element: &HtmlElement) -> Option<()> {
    let (parent, top) = (element.parent_element()?, element.offset_top());
    let least = top + element.offset_height() - parent.client_height();
    parent.set_scroll_top(parent.scroll_top().max(least).min(top));
    Some(())
}
