use std::sync::atomic::{AtomicU32, Ordering};

use leptos::ev;
use leptos::prelude::*;

use super::button;
use crate::platform::clipboard;
use crate::ui::app::text;
use crate::ui::view::{Content, Derived, Source, View, html};

/// A labelled line of text, with room for a message about it. There are no forms, since a sandboxed
/// frame never submits one.
pub struct Field {
    label: View,
    input: View,
    error: Content,
}

impl Field {
    /// `value` gives back what the user typed unchanged, even when it is wrong.
    pub fn new(label: &str, value: impl Source<String>, on_input: impl Fn(String) + 'static) -> Self {
        fn erased(label: &str, value: Content, on_input: Box<dyn Fn(String)>) -> Field {
            let input = html::input().attr("type", "text").attr("autocomplete", "off").attr("spellcheck", "false");
            let input = input.value(value).on(ev::input, move |event| on_input(event_target_value(&event)));
            Field { label: labelled(label), input, error: "".into() }
        }
        erased(label, value.into(), Box::new(on_input))
    }

    /// A field that keeps its text in a signal.
    pub fn bound(label: &str, typed: RwSignal<String>) -> Self {
        Self::new(label, move || typed.get(), move |text| typed.set(text))
    }

    pub fn error(self, error: impl Source<Option<String>>) -> Self {
        Self { error: error.into(), ..self }
    }

    pub fn on_enter(self, submit: impl Source<()>) -> Self {
        let submit = Derived::new(submit);
        let input = self.input.on(ev::keydown, move |event| {
            if event.key() == "Enter" {
                event.prevent_default();
                submit.get();
            }
        });
        Self { input, ..self }
    }

    /// Asks touch screens for a keypad.
    pub fn numeric(self, is_numeric: bool) -> Self {
        Self { input: self.input.attr("inputmode", if is_numeric { "numeric" } else { "" }), ..self }
    }

    pub fn placeholder(self, example: &str) -> Self {
        Self { input: self.input.attr("placeholder", example), ..self }
    }

    pub fn view(self) -> View {
        static FIELDS: AtomicU32 = AtomicU32::new(0);
        let id = format!("message-{}", FIELDS.fetch_add(1, Ordering::Relaxed));
        let error = self.error.clone();
        let input = self
            .input
            .attr("aria-describedby", id.as_str())
            .attr("aria-invalid", move || (!error.get().is_empty()).then_some("true"));
        let message = html::p().class("problem").attr("id", id).attr("aria-live", "polite").text(self.error);
        html::div().class("field").child(self.label.child(input)).child(message)
    }
}

fn labelled(label: &str) -> View {
    html::label().child(html::span().class("label").text(label))
}

/// Text to take elsewhere, with a button that copies it.
pub fn copy_field(label: &str, value: impl Into<Content>, rows: u32) -> View {
    fn erased(label: &str, value: Content, rows: u32) -> View {
        let t = text().shell;
        let field = StoredValue::new_local(None);
        let (outcome, copied) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
        let (to_copy, shown) = (value.clone(), value.clone());
        let copy = move || {
            let worked = field
                .get_value()
                .is_some_and(|area: web_sys::Element| clipboard::copy_from(wasm_bindgen::JsCast::unchecked_ref(&area)));
            outcome.set(if worked { t.copied() } else { t.copy_by_hand() }.to_owned());
            copied.set(to_copy.get());
        };
        let area = html::textarea().attr("readonly", "readonly").attr("rows", rows.to_string()).value(value);
        let status = move || if copied.get() == shown.get() { outcome.get() } else { String::new() };
        html::div()
            .class("field copy")
            .child(labelled(label).child(area.with_element(move |element| field.set_value(Some(element)))))
            .child(button(t.copy(), copy))
            .child(html::p().attr("role", "status").text(status))
    }
    erased(label, value.into(), rows)
}
