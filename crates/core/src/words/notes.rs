//! What the word cups keep in the store. The cups themselves follow from it.

use serde::{Deserialize, Serialize};

use super::cups::Ratings;
use super::fits;
use crate::learning::Seed;
use crate::links::Link;
use crate::store::Document;

const FORMAT: &str = "nimlab-words";
const VERSION: u32 = 1;
/// Nobody presses a thumb so often, and a damaged save must not overflow a count.
const MOST_ADDED: u32 = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WordNotes {
    /// What the user has typed in place of the text that was given.
    pub text: Option<String>,
    pub(super) ratings: Ratings,
}

#[derive(Serialize, Deserialize)]
struct Json<Notes> {
    format: String,
    version: u32,
    notes: Notes,
}

impl WordNotes {
    /// Each text or seed that a link gives has notes of its own.
    pub fn key(text: Option<&str>, seed: Option<&str>) -> String {
        let link = Link::default().with("text", text.unwrap_or_default()).with("seed", seed.unwrap_or_default());
        format!("words:{}", Seed::from_text(&link.to_string()).0)
    }
}

impl Document for WordNotes {
    fn to_text(&self) -> String {
        serde_json::to_string(&Json { format: FORMAT.to_owned(), version: VERSION, notes: self }).unwrap_or_default()
    }

    fn reread(&self, text: &str) -> Option<Self> {
        let Json::<Self> { format, version, notes } = serde_json::from_str(text).ok()?;
        let mut added = notes.ratings.values().flat_map(|coins| coins.values());
        let is_sound = notes.text.as_deref().is_none_or(fits) && added.all(|added| added.unsigned_abs() <= MOST_ADDED);
        (format == FORMAT && version == VERSION && is_sound).then_some(notes)
    }
}
