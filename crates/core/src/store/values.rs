use std::collections::{BTreeMap, BTreeSet};

use super::storage::{Storage, StorageError};
use crate::learning::Seed;

/// Keys that start with this hold what the user has deleted.
pub(super) const BIN: &str = "deleted:";

/// One tab's view of what the device has stored.
pub struct Store {
    device: Box<dyn Storage>,
    /// Lasts through a reload, and no other tab sees it.
    tab: Box<dyn Storage>,
    /// What could not be stored yet.
    waiting: BTreeMap<String, String>,
    /// What had to leave the bin to make room. It can be restored until the next reload.
    pub(super) spilled: BTreeMap<String, String>,
    /// A hash of each value as this tab last read or wrote it.
    seen: BTreeMap<String, String>,
    last_error: StorageError,
}

impl Store {
    pub fn new(device: impl Storage + 'static, tab: impl Storage + 'static) -> Self {
        let (waiting, spilled, seen) = Default::default();
        Self { device: Box::new(device), tab: Box::new(tab), waiting, spilled, seen, last_error: StorageError::Full }
    }

    /// Why some work would not outlast a reload.
    pub fn problem(&self) -> Option<StorageError> {
        (!self.waiting.is_empty()).then_some(self.last_error)
    }

    /// For small notes on where this tab was, which are no work of the user's.
    pub fn tab(&self) -> &dyn Storage {
        &*self.tab
    }

    pub fn keys(&self, prefix: &str) -> BTreeSet<String> {
        let in_memory = self.waiting.keys().chain(self.spilled.keys()).cloned();
        self.device.keys().into_iter().chain(in_memory).filter(|key| key.starts_with(prefix)).collect()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.waiting.get(key).or(self.spilled.get(key)).cloned().or_else(|| self.device.get(key))
    }

    /// It waits for as long as there is no room, or the key [has changed elsewhere](Self::is_unread).
    pub fn set(&mut self, key: &str, value: String) {
        self.waiting.insert(key.to_owned(), value);
        self.retry();
    }

    pub fn remove(&mut self, key: &str) {
        if !self.is_unread(key) {
            self.device.remove(key);
        }
        self.waiting.remove(key);
        self.seen.remove(key);
        self.tab.remove(&seen_key(key));
    }

    /// Tries again to store whatever is waiting.
    pub fn retry(&mut self) {
        for key in self.waiting.keys().cloned().collect::<Vec<_>>() {
            if self.is_unread(&key) {
                continue;
            }
            let mut outcome = self.device.set(&key, &self.waiting[&key]);
            if outcome == Err(StorageError::Full) && self.spill_bin() {
                outcome = self.device.set(&key, &self.waiting[&key]);
            }
            match outcome {
                Ok(()) => {
                    let value = self.waiting.remove(&key).unwrap_or_default();
                    self.note_seen(&key, &value);
                }
                Err(error) => self.last_error = error,
            }
        }
    }

    fn spill_bin(&mut self) -> bool {
        let keys: Vec<String> = self.device.keys().into_iter().filter(|key| key.starts_with(BIN)).collect();
        for key in &keys {
            self.spilled.extend(self.device.get(key).map(|value| (key.clone(), value)));
            self.device.remove(key);
        }
        !keys.is_empty()
    }

    /// Whether the device holds something there that this tab has neither read nor written.
    pub fn is_unread(&self, key: &str) -> bool {
        self.device.get(key).is_some_and(|value| self.last_seen(key) != Some(hash(&value)))
    }

    /// Lets this tab write over what the device now holds there.
    pub fn mark_read(&mut self, key: &str) {
        if let Some(value) = self.device.get(key) {
            self.note_seen(key, &value);
        }
    }

    /// Whether what this tab last put there would outlast a reload.
    pub fn is_safe(&self, key: &str) -> bool {
        !self.is_waiting(key) && self.is_stored(key) && !self.is_unread(key)
    }

    /// Whether this tab has read or written it.
    pub fn was_used(&self, key: &str) -> bool {
        self.is_waiting(key) || self.last_seen(key).is_some()
    }

    pub fn is_stored(&self, key: &str) -> bool {
        self.device.get(key).is_some()
    }

    pub fn is_waiting(&self, key: &str) -> bool {
        self.waiting.contains_key(key)
    }

    /// Takes back a value that is still waiting.
    pub fn withdraw(&mut self, key: &str) -> Option<String> {
        self.waiting.remove(key)
    }

    /// Moves what the device holds. Where there is no room for that, it stays.
    pub fn rename(&mut self, key: &str, new_key: &str) -> bool {
        let Some(value) = self.device.get(key) else { return false };
        self.device.remove(key);
        let is_moved = self.device.set(new_key, &value).is_ok();
        if !is_moved {
            let _ = self.device.set(key, &value);
        }
        is_moved
    }

    pub(super) fn device(&self) -> &dyn Storage {
        &*self.device
    }

    pub(super) fn last_seen(&self, key: &str) -> Option<String> {
        self.seen.get(key).cloned().or_else(|| self.tab.get(&seen_key(key)))
    }

    fn note_seen(&mut self, key: &str, value: &str) {
        let hash = hash(value);
        let _ = self.tab.set(&seen_key(key), &hash);
        self.seen.insert(key.to_owned(), hash);
    }
}

fn seen_key(key: &str) -> String {
    format!("seen:{key}")
}

pub(super) fn hash(value: &str) -> String {
    Seed::from_text(value).0.to_string()
}
