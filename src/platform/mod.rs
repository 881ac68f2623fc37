//! The only callers of browser APIs. Nothing here knows a game, and nothing panics when an API is
//! missing or refuses.

pub mod address;
pub mod canvas;
pub mod clipboard;
pub mod element;
pub mod files;
pub mod frame;
pub mod loader;
pub mod page;
pub mod schedule;
pub mod storage;

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Document, Event, window};

fn document() -> Option<Document> {
    window()?.document()
}

/// Listens on the window for as long as the page lives.
fn listen(name: &str, handler: Box<dyn Fn(Event)>) {
    let handler = Closure::wrap(handler).into_js_value();
    if let Some(window) = window() {
        let _ = window.add_event_listener_with_callback(name, handler.unchecked_ref());
    }
}
