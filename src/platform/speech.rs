//! Reading aloud, with the device's own voices only: any other would send the text to a server.

use gloo_events::EventListener;
use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::page;

/// A little slower than usual, for those who are still learning the language.
const RATE: f32 = 0.9;

/// Dropping it stops the voice.
pub struct Reading {
    synthesis: SpeechSynthesis,
    _listeners: [EventListener; 2],
}

impl Drop for Reading {
    fn drop(&mut self) {
        self.synthesis.cancel();
    }
}

fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|synthesis| synthesis.is_object())
}

/// The list of voices fills late.
pub fn on_voices_changed(mut changed: impl FnMut() + 'static) -> Option<EventListener> {
    Some(EventListener::new(&*synthesis()?, "voiceschanged", move |_| changed()))
}

/// For a tag such as `pt-BR`. Its region counts most, then the user's own, and then the device's choice.
pub fn voice_for(tag: &str) -> Option<SpeechSynthesisVoice> {
    let language = |tag: &str| tag.split(['-', '_']).next().map(str::to_ascii_lowercase);
    let (voices, users) = (synthesis()?.get_voices(), page::languages());
    let voices = voices.iter().map(JsCast::unchecked_into::<SpeechSynthesisVoice>);
    voices.filter(|voice| voice.local_service() && language(&voice.lang()) == language(tag)).min_by_key(|voice| {
        let own = voice.lang().replace('_', "-");
        (own != tag, !users.contains(&own), !voice.default())
    })
}

pub fn read(text: &str, voice: &SpeechSynthesisVoice, on_end: impl Fn() + Copy + 'static) -> Option<Reading> {
    let (synthesis, utterance) = (synthesis()?, SpeechSynthesisUtterance::new_with_text(text).ok()?);
    // Should this fail, the browser would pick a voice itself, and perhaps a remote one.
    Reflect::set(&utterance, &"voice".into(), voice).ok()?;
    utterance.set_lang(&voice.lang());
    utterance.set_rate(RATE);
    let _listeners = ["end", "error"].map(|event| EventListener::new(&utterance, event, move |_| on_end()));
    synthesis.speak(&utterance);
    Some(Reading { synthesis, _listeners })
}
