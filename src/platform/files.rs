//! Downloading and choosing files.

use std::time::Duration;

use gloo_file::{Blob, ObjectUrl};
use gloo_timers::future::sleep;
use leptos::prelude::document;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{File, HtmlAnchorElement, HtmlInputElement};

/// A browser that first asks where to save a file fetches it only afterwards.
const TIME_TO_SAVE: Duration = Duration::from_secs(60);

/// `None` where the browser refused. A sandboxed frame ignores a download without saying so.
pub fn download(name: &str, contents: Blob) -> Option<()> {
    let url = ObjectUrl::from(contents);
    let anchor: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    spawn_local(async move {
        sleep(TIME_TO_SAVE).await;
        drop(url);
    });
    Some(())
}

/// The file that was chosen in an `<input type="file">`. The same one can then be chosen again.
pub fn take_chosen(input: &HtmlInputElement) -> Option<File> {
    let file = input.files()?.get(0);
    input.set_value("");
    file
}
