//! Talking to the page that embeds the app.

use js_sys::{JSON, Reflect};
use leptos::prelude::window;
use serde_json::Value;
use wasm_bindgen::JsValue;
use web_sys::{MessageEvent, Window};

/// `None` unless the app is in a frame.
pub fn host() -> Option<Window> {
    window().parent().ok()?.filter(|parent| *parent != window())
}

pub fn is_framed() -> bool {
    host().is_some()
}

/// Whether the frame has a sandbox so strict that it has no origin, and so most likely no downloads.
pub fn is_strictly_sandboxed() -> bool {
    is_framed() && window().origin() == "null"
}

pub fn post(receiver: &Window, message: &Value) {
    if let Ok(message) = JSON::parse(&message.to_string()) {
        // A sandboxed host has no origin that could be named.
        let _ = receiver.post_message(&message, "*");
    }
}

/// Who sent the message, if it has this `type` and comes from the host or from this window.
pub fn asker(message: &MessageEvent, message_type: &str) -> Option<Window> {
    Reflect::get(&message.data(), &"type".into()).ok().filter(|given| given == message_type)?;
    let source = JsValue::from(message.source()?);
    host().into_iter().chain([window()]).find(|known| source == *AsRef::<JsValue>::as_ref(known))
}
