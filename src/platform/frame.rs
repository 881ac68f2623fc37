//! Talking to the page that embeds the app.

use js_sys::{JSON, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Window, window};

use super::element::SizeWatch;
use super::{document, listen};

fn parent() -> Option<Window> {
    window()?.parent().ok()?
}

pub fn is_framed() -> bool {
    parent() != window()
}

fn post(receiver: &Window, json: &str) {
    if let Ok(message) = JSON::parse(json) {
        // A sandboxed host has no origin that could be named.
        let _ = receiver.post_message(&message, "*");
    }
}

/// Replies with JSON to messages of this `type`, if they come from the parent or this window.
pub fn answer(message_type: &'static str, reply: impl Fn() -> String + 'static) {
    listen(
        "message",
        Box::new(move |event| {
            let Some(event) = event.dyn_ref::<MessageEvent>() else { return };
            let asked = Reflect::get(&event.data(), &"type".into()).is_ok_and(|given| given == message_type);
            let source = event.source().map(JsValue::from);
            let sender =
                [parent(), window()].into_iter().flatten().find(|known| source.as_ref() == Some(known.as_ref()));
            if let (true, Some(sender)) = (asked, sender) {
                post(&sender, &reply());
            }
        }),
    );
}

/// Tells the host how tall the page is, whenever that changes.
pub fn post_heights() -> Option<SizeWatch> {
    let (body, host) = (document()?.body()?, parent().filter(|_| is_framed())?);
    let measured = body.clone();
    SizeWatch::new(&body, move || {
        let height = measured.get_bounding_client_rect().height().ceil() as u32;
        post(&host, &format!(r#"{{"type":"nimlab:height","height":{height}}}"#));
        post(&host, &format!(r#"{{"subject":"lti.frameResize","height":{height}}}"#));
    })
}
