//! The browser's storage, under a prefix, since other pages may share the host.

use leptos::prelude::window;
use nimlab_core::store::{Storage, StorageError};
use web_sys::StorageEvent;

const PREFIX: &str = "nimlab:";
/// Only written so that other tabs hear of it.
const CLEARED_KEY: &str = "cleared";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Area {
    Device,
    /// Lasts through a reload, and no other tab sees it.
    Tab,
    /// Refuses everything, for a page that must save no more.
    Closed,
}

impl Area {
    fn storage(self) -> Option<web_sys::Storage> {
        match self {
            Self::Device => window().local_storage().ok()?,
            Self::Tab => window().session_storage().ok()?,
            Self::Closed => None,
        }
    }

    /// Removes every key, and tells whichever of the app's other tabs share them.
    pub fn clear(self) {
        self.keys().iter().for_each(|key| self.remove(key));
        if self == Self::Device {
            let _ = self.set(CLEARED_KEY, "");
            self.remove(CLEARED_KEY);
        }
    }
}

impl Storage for Area {
    fn get(&self, key: &str) -> Option<String> {
        self.storage()?.get_item(&[PREFIX, key].concat()).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        let storage = self.storage().ok_or(StorageError::Blocked)?;
        storage.set_item(&[PREFIX, key].concat(), value).map_err(|_| StorageError::Full)
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = self.storage() {
            let _ = storage.remove_item(&[PREFIX, key].concat());
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = self.storage() else { return Vec::new() };
        let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        keys.filter_map(|key| key.strip_prefix(PREFIX).map(str::to_owned)).collect()
    }
}

/// Whether the event tells of another tab's [`Area::clear`].
pub fn was_cleared(event: &StorageEvent) -> bool {
    event.key() == Some([PREFIX, CLEARED_KEY].concat())
}
