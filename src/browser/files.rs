//! Downloading and opening files.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Blob, BlobPropertyBag, Event, FileReader, HtmlAnchorElement, HtmlInputElement, Url};

use super::{document, schedule};

/// `None` where the browser refused. A sandboxed frame ignores a download without saying so.
pub fn download(name: &str, media_type: &str, bytes: &[u8]) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let anchor: HtmlAnchorElement = document()?.create_element("a").ok()?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    schedule::after(Duration::from_secs(60), move || drop(Url::revoke_object_url(&url)));
    Some(())
}

#[derive(Clone, Copy)]
pub enum OpenError {
    TooLarge,
    Unreadable,
}

/// Reads the file that was chosen in the event's `<input type="file">`, if any.
pub fn open_chosen(event: &Event, most_bytes: u32, opened: Box<dyn Fn(Result<Vec<u8>, OpenError>)>) {
    let Some(input) = event.target().and_then(|target| target.dyn_into::<HtmlInputElement>().ok()) else { return };
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    // Otherwise choosing the same file again would be no change.
    input.set_value("");
    if file.size() > f64::from(most_bytes) {
        return opened(Err(OpenError::TooLarge));
    }
    let Some(reader) = FileReader::new().ok().filter(|reader| reader.read_as_array_buffer(&file).is_ok()) else {
        return opened(Err(OpenError::Unreadable));
    };
    let source = reader.clone();
    let finished = Closure::once_into_js(move || {
        let buffer = source.result().ok().filter(|buffer| buffer.is_object());
        opened(buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).ok_or(OpenError::Unreadable));
    });
    reader.set_onloadend(Some(finished.unchecked_ref()));
}
