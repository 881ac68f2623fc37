//! Keeps a session in the browser's storage, without ever writing over work that it has not seen.

use nimlab_core::learning::Seed;
use nimlab_core::training::save::{Record, SaveError, Slot};
use nimlab_core::training::{Opening, Session, State};

use crate::context::Visit;
use crate::platform::{page, storage};

#[derive(Default)]
pub struct Saver {
    /// The keys that this tab has read or written, with a hash of what they held then.
    known: Vec<(String, u64)>,
    /// What needs no saving.
    saved: Option<State>,
    /// Whether the browser refused the latest save.
    pub has_failed: bool,
}

/// The stored records whose keys start with `prefix`, each with its key and text: those that cannot
/// be read first, and then from the newest to the oldest.
pub fn stored(prefix: &str) -> Vec<(String, String, Result<Record, SaveError>)> {
    let time = |record: &Result<Record, SaveError>| record.as_ref().map_or(u64::MAX, |record| record.saved_at);
    let mut records: Vec<(String, String, _)> = Vec::new();
    for key in storage::keys().into_iter().filter(|key| key.starts_with(prefix)) {
        let json = storage::get(&key).unwrap_or_default();
        let record = Record::parse(&json);
        records.insert(records.partition_point(|(_, _, other)| time(other) >= time(&record)), (key, json, record));
    }
    records
}

impl Saver {
    /// The machine that was last saved for this opening.
    pub fn resume(&mut self, opening: &Opening, visit: Visit) -> Option<State> {
        if !visit.resumes_saves {
            return None;
        }
        for (key, json, record) in stored(&Slot::prefix(opening)) {
            match record.and_then(|record| Ok((record.state()?, record.opening))) {
                Ok((state, saved_for)) if saved_for == *opening => {
                    self.adopt(key, &json);
                    return Some(state);
                }
                // Another link with the same checksum.
                Ok(_) => {}
                Err(SaveError::Newer) => visit.notices.show_error(visit.text.machine.save_newer()),
                Err(SaveError::Damaged | SaveError::Foreign) => {
                    storage::rename(&key, &Slot::set_aside(&key));
                    visit.notices.show_error(visit.text.machine.save_set_aside());
                }
            }
        }
        None
    }

    pub fn adopt(&mut self, key: String, json: &str) {
        self.known.retain(|(known, _)| *known != key);
        self.known.push((key, hash(json)));
    }

    pub fn skip(&mut self, state: &State) {
        self.saved = Some(state.clone());
    }

    /// A run is saved once, when it ends.
    pub fn save(&mut self, session: &mut Session, visit: Visit) {
        if session.run().is_some() || self.saved.as_ref() == Some(session.state()) {
            return;
        }
        let key = Slot::key(session.opening(), session.state());
        if storage::get(&key).is_some_and(|json| !self.known.contains(&(key, hash(&json)))) {
            session.retag(State::tag_from(page::random_number()));
            visit.notices.show_error(visit.text.machine.save_forked());
        }
        let key = Slot::key(session.opening(), session.state());
        let json = Record::new(session.opening(), session.state(), page::now()).to_json();
        self.has_failed = visit.notices.save(&key, &json).is_err();
        if !self.has_failed {
            self.adopt(key, &json);
        }
        self.skip(session.state());
    }
}

fn hash(json: &str) -> u64 {
    Seed::from_text(json).0
}
