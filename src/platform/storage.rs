//! The browser's storage, under a prefix, since other pages may share the host.

use leptos::prelude::window;
use web_sys::{Storage, StorageEvent};

const PREFIX: &str = "nimlab:";
/// Only written so that other tabs hear of it.
const CLEARED_KEY: &str = "cleared";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StorageError {
    Blocked,
    Full,
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    storage()?.get_item(&[PREFIX, key].concat()).ok()?
}

pub fn set(key: &str, value: &str) -> Result<(), StorageError> {
    let storage = storage().ok_or(StorageError::Blocked)?;
    storage.set_item(&[PREFIX, key].concat(), value).map_err(|_| StorageError::Full)
}

pub fn remove(key: &str) {
    if let Some(storage) = storage() {
        let _ = storage.remove_item(&[PREFIX, key].concat());
    }
}

/// The value stays where it is unless there is room for its copy.
pub fn rename(key: &str, new_key: &str) {
    if get(key).is_some_and(|value| set(new_key, &value).is_ok()) {
        remove(key);
    }
}

pub fn keys() -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.filter_map(|key| key.strip_prefix(PREFIX).map(str::to_owned)).collect()
}

/// Removes every key, and tells the app's other tabs.
pub fn clear() {
    keys().iter().for_each(|key| remove(key));
    let _ = set(CLEARED_KEY, "");
    remove(CLEARED_KEY);
}

/// Whether the event tells of another tab's [`clear`].
pub fn was_cleared(event: &StorageEvent) -> bool {
    event.key() == Some([PREFIX, CLEARED_KEY].concat())
}

/// What this tab was told to remember across reloads.
pub fn get_for_tab(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(&[PREFIX, key].concat()).ok()?
}

pub fn set_for_tab(key: &str, value: &str) {
    if let Ok(Some(storage)) = window().session_storage() {
        let _ = storage.set_item(&[PREFIX, key].concat(), value);
    }
}
