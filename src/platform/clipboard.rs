use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlTextAreaElement};

/// Selects the field's text and copies it. Returns whether that was allowed.
///
/// `execCommand` is the only way that works in frames, which deny `navigator.clipboard`.
pub fn copy_from(field: &HtmlTextAreaElement) -> bool {
    let _ = field.focus();
    field.select();
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}
