use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDocument, HtmlTextAreaElement};

use super::document;

/// Selects the field's text and copies it. Returns whether that was allowed.
///
/// `execCommand` is the only way that works in frames, which deny `navigator.clipboard`.
pub fn copy_from(text_area: Element) -> bool {
    let field: HtmlTextAreaElement = text_area.unchecked_into();
    let _ = field.focus();
    field.select();
    document().is_some_and(|document| document.unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false))
}
