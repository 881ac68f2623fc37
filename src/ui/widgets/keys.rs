use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;

/// Listens on the whole page, for as long as the screen is shown.
pub fn on_key(handler: impl Fn(&KeyboardEvent) + 'static) {
    let listener = window_event_listener(ev::keydown, move |event| handler(&event));
    on_cleanup(move || listener.remove());
}
