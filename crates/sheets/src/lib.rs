//! Turns a user's file into rows of text.
//!
//! This crate is internal to the app. It is a WebAssembly module of its own, since its libraries weigh
//! nearly as much as all the rest, and most visits never open a file.

#[cfg(test)]
mod tests;
mod workbook;

use std::io::Cursor;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use wasm_bindgen::prelude::wasm_bindgen;

/// A workbook's XML is several times as long as the text in its cells.
const MOST_GROWTH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It unpacks to far more than the limit.
    TooLarge,
    /// Neither text nor a workbook that opens.
    NotText,
}

/// A workbook as lines of tab-separated cells, or a text file in whichever encoding it has. `limit` is
/// the size in bytes that the app allows a file.
///
/// ```
/// assert_eq!(nimlab_sheets::text_of(b"Die F\xfcchse", 100).as_deref(), Ok("Die Füchse"));
/// ```
pub fn text_of(bytes: &[u8], limit: usize) -> Result<String, Refusal> {
    let most_unpacked = limit * MOST_GROWTH;
    if workbook::unpacks_to_more_than(bytes, most_unpacked) {
        return Err(Refusal::TooLarge);
    }
    match calamine::open_workbook_auto_from_rs(Cursor::new(bytes)) {
        Ok(sheets) => workbook::rows(sheets, most_unpacked),
        Err(_) => decode(bytes),
    }
}

fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A byte-order mark overrides the guess.
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if text.contains('\0') { Err(Refusal::NotText) } else { Ok(text.into_owned()) }
}

/// [`text_of`], as the app's `loader.js` calls it.
#[wasm_bindgen]
pub fn read(bytes: &[u8], limit: usize) -> Result<String, String> {
    text_of(bytes, limit).map_err(|refusal| match refusal {
        Refusal::TooLarge => "too-large".to_owned(),
        Refusal::NotText => "not-text".to_owned(),
    })
}
