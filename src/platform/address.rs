//! The address bar and the Back history.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, MouseEvent, window};

use super::{frame, listen};

/// From the `#` on.
pub fn fragment() -> String {
    window().and_then(|window| window.location().hash().ok()).unwrap_or_default()
}

/// Up to the `#`.
pub fn of_page() -> String {
    let address = window().and_then(|window| window.location().href().ok()).unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}

/// Adds to the Back history, except in a frame, where that history is the host page's.
pub fn push(fragment: &str) {
    if frame::is_framed() {
        replace(fragment);
    } else if let Some(Ok(history)) = window().map(|window| window.history()) {
        let _ = history.push_state_with_url(&JsValue::NULL, "", Some(fragment));
    }
}

pub fn replace(fragment: &str) {
    if let Some(Ok(history)) = window().map(|window| window.history()) {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(fragment));
    }
}

/// After Back, Forward or a change in the address bar, but not after [`push`] or [`replace`].
pub fn on_change(handler: impl Fn() + 'static) {
    listen("hashchange", Box::new(move |_| handler()));
}

/// Takes over plain clicks on links to a `#/…` fragment, and hands that fragment on.
pub fn on_link_click(handler: impl Fn(&str) + 'static) {
    let clicked_fragment = |click: &MouseEvent| {
        if click.ctrl_key() || click.meta_key() || click.shift_key() || click.button() != 0 {
            return None;
        }
        let target: Element = click.target()?.dyn_into().ok()?;
        target.closest("a[href^='#/']:not([target])").ok()??.get_attribute("href")
    };
    listen(
        "click",
        Box::new(move |event| {
            if let Some(fragment) = event.dyn_ref().and_then(clicked_fragment) {
                event.prevent_default();
                handler(&fragment);
            }
        }),
    );
}
