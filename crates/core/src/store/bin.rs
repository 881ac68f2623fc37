//! Deleting so that it can be undone.

use super::values::{BIN, Store};

const MOST_IN_THE_BIN: usize = 5;

impl Store {
    /// `now` tells which was deleted first, and so goes for good first.
    pub fn delete(&mut self, key: &str, now: u64) {
        let Some(value) = self.get(key) else { return };
        self.mark_read(key);
        self.remove(key);
        let bin_key = format!("{BIN}{now:015}:{key}");
        if self.device().set(&bin_key, &value).is_err() {
            self.spilled.insert(bin_key, value);
        }
        for old in self.keys(BIN).iter().rev().skip(MOST_IN_THE_BIN) {
            self.take_from_bin(old);
        }
        self.retry();
    }

    /// Each with its key in the bin and the key that it had, the latest first.
    pub fn deleted(&self) -> Vec<(String, String)> {
        let earlier_key = |bin_key: &str| bin_key.splitn(3, ':').nth(2).unwrap_or_default().to_owned();
        self.keys(BIN).into_iter().rev().map(|bin_key| (bin_key.clone(), earlier_key(&bin_key))).collect()
    }

    pub fn take_from_bin(&mut self, bin_key: &str) -> Option<String> {
        let value = self.get(bin_key);
        self.spilled.remove(bin_key);
        self.device().remove(bin_key);
        value
    }
}
