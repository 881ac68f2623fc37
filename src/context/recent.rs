use leptos::prelude::*;

use super::model::Model;

/// Enough to compare a few set-ups, with the undo steps of each.
const MOST_KEPT: usize = 4;

/// A model for each of the set-ups that were opened last.
pub struct Recent<K, T> {
    /// From the oldest to the latest. Dropping an owner frees its model.
    entries: Vec<(K, Model<T>, Owner)>,
}

impl<K, T> Default for Recent<K, T> {
    fn default() -> Self {
        Self { entries: Vec::new() }
    }
}

impl<K: PartialEq, T: Send + Sync + 'static> Recent<K, T> {
    /// The key's model, which is made on first use. All but the latest few are handed to `shelve`, and
    /// dropped if it says that they can be made anew with no work lost.
    pub fn open(&mut self, key: K, make: impl FnOnce() -> T, shelve: impl Fn(&mut T) -> bool) -> Model<T> {
        let entry = match self.entries.iter().position(|(known, ..)| *known == key) {
            Some(place) => self.entries.remove(place),
            None => {
                let (value, owner) = (make(), Owner::default());
                (key, owner.with(|| Model::new(value)), owner)
            }
        };
        let (model, older) = (entry.1, (self.entries.len() + 1).saturating_sub(MOST_KEPT));
        self.entries.extract_if(..older, |(_, model, _)| model.update_untracked(&shelve) == Some(true)).for_each(drop);
        self.entries.push(entry);
        model
    }
}
