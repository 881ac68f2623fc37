//! Listening on the window, and what an event was aimed at.

use std::cell::Cell;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::ev::EventDescriptor;
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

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

/// Children tap twice. When the first tap has opened or closed something, the second would land on
/// whatever is there now, so it only counts on the same control.
pub fn ignore_stray_second_taps() {
    let last = Cell::new(None);
    let swallow = move |click: &Event| {
        let control = closest(click, "button, a, label");
        if last.replace(control.clone()) != control && click.unchecked_ref::<MouseEvent>().detail() > 1 {
            click.prevent_default();
            click.stop_propagation();
        }
    };
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), "click", options, swallow).forget();
}
