//! Listening on the window, and what an event was aimed at.

use leptos::ev::EventDescriptor;
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

/// Listens for as long as the calling component is shown.
pub fn on_window<E: EventDescriptor<EventType: JsCast> + 'static>(event: E, handler: impl Fn(E::EventType) + 'static) {
    let listener = window_event_listener(event, handler);
    on_cleanup(|| listener.remove());
}

/// The event's target, or the nearest element around it, that matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn is_within(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

pub fn is_inside(event: &Event, area: NodeRef<html::Div>) -> bool {
    area.get_untracked().is_some_and(|area| area.contains(event.target().as_ref().and_then(JsCast::dyn_ref)))
}

/// The key's name, with letters in lower case. On a layout without Latin letters, a key stands for the
/// Latin letter in its place, as it does in the browser's own shortcuts.
pub fn key_of(event: &KeyboardEvent) -> String {
    match (event.key(), event.code().strip_prefix("Key")) {
        (key, Some(letter)) if !key.is_ascii() => letter.to_ascii_lowercase(),
        (key, _) if key.len() == 1 => key.to_ascii_lowercase(),
        (key, _) => key,
    }
}
