//! One press, one act. Children tap twice and hold keys down, and the second press would land on
//! whatever the first has put there.

use std::cell::RefCell;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent};

use super::events;

/// In a burst of clicks on one spot, one counts in so much time.
const DOUBLE_CLICK_MS: f64 = 500.0;

/// Lets the further clicks of a burst through only on a control that has `data-repeats`.
pub fn ignore_repeats() {
    let counted = RefCell::new((f64::MIN, None));
    swallow("click", move |click| {
        let (control, mut counted) = (events::closest(click, "[data-repeats]"), counted.borrow_mut());
        let is_in_burst = click.dyn_ref().map_or(0, |click: &MouseEvent| click.detail()) > 1;
        let is_meant = control.is_some() && control == counted.1;
        let is_repeat = is_in_burst && click.time_stamp() - counted.0 < DOUBLE_CLICK_MS && !is_meant;
        if !is_repeat {
            *counted = (click.time_stamp(), control);
        }
        is_repeat
    });
    swallow("keydown", |key| key.dyn_ref().is_some_and(|key: &KeyboardEvent| key.repeat() && key.key() == "Enter"));
}

fn swallow(event_type: &'static str, is_repeat: impl Fn(&Event) -> bool + 'static) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listener = move |event: &Event| {
        if is_repeat(event) {
            event.prevent_default();
            event.stop_propagation();
        }
    };
    EventListener::new_with_options(&window(), event_type, options, listener).forget();
}
