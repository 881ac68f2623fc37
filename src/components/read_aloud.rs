use leptos::prelude::*;

use crate::context::{Visit, use_visit};
use crate::export::markup;
use crate::platform::speech::{self, Reading};

/// The page's one voice.
#[derive(Clone, Copy)]
pub struct Speaker {
    has_voice: RwSignal<bool>,
    /// The text that is being read.
    reads: RwSignal<Option<String>>,
    reading: StoredValue<Option<Reading>, LocalStorage>,
    tag: &'static str,
}

impl Speaker {
    pub fn new(visit: Visit) -> Self {
        let (has_voice, tag) = (RwSignal::new(false), visit.text.language.tag);
        let look_for_voice = move || _ = has_voice.try_set(speech::voice_for(tag).is_some());
        // Asking for voices starts the device's speech service, which can wait for the first frame.
        Effect::new(move |_| {
            visit.has_opened.get().then(|| {
                look_for_voice();
                speech::on_voices_changed(look_for_voice)
            })
        });
        Self { has_voice, reads: RwSignal::new(None), reading: StoredValue::new_local(None), tag }
    }

    fn stop(self) {
        self.reading.set_value(None);
        self.reads.set(None);
    }

    fn read(self, text: String) {
        self.stop();
        let (words, on_end) = (markup::plain(&text).replace(['→', '←'], ""), move || _ = self.reads.try_set(None));
        let reading = speech::voice_for(self.tag).and_then(|voice| speech::read(&words, &voice, on_end));
        self.reads.set(reading.is_some().then_some(text));
        self.reading.set_value(reading);
    }
}

/// Speaks the text, or stops. It is absent without a voice for the language.
#[component]
pub fn ReadAloud(#[prop(into)] text: Signal<String>) -> impl IntoView {
    let (t, speaker) = (use_visit().text.shell, expect_context::<Speaker>());
    let is_reading = move || speaker.reads.read().as_ref().is_some_and(|read| *read == *text.read());
    let name = move || if is_reading() { t.stop_reading() } else { t.read_aloud() };
    let press = move |_| if untrack(is_reading) { speaker.stop() } else { speaker.read(text.get_untracked()) };
    view! {
        <Show when=move || speaker.has_voice.get() && !text.read().is_empty()>
            <button
                type="button"
                class="button quiet read-aloud"
                class:reading=is_reading
                aria-label=name
                title=name
                on:click=press
            ></button>
        </Show>
    }
}
