//! The JSON that a browser save and a saved file both hold.

use serde::Serialize;
use serde_json::Value;

use super::packed::checksum;
use super::{SaveError, pack, unpack};
use crate::links::Link;
use crate::training::{Opening, State};

pub const MOST_MEGABYTES: u32 = 20;
const FORMAT: &str = "nimlab-machine";
const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub opening: Opening,
    /// Milliseconds since 1970.
    pub saved_at: u64,
    /// Repeated outside the packed state, so that a list of saves need not unpack them.
    pub games: u64,
    packed: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Json<'a> {
    format: &'a str,
    version: u64,
    link: &'a str,
    saved_at: u64,
    games: u64,
    state: &'a str,
}

impl Record {
    pub fn new(opening: &Opening, state: &State, saved_at: u64) -> Self {
        Self { opening: opening.clone(), saved_at, games: state.score().games, packed: pack(opening.setup, state) }
    }

    pub fn to_json(&self) -> String {
        let Self { saved_at, games, .. } = *self;
        let link = self.opening.link().to_string();
        serde_json::to_string(&Json {
            format: FORMAT,
            version: VERSION,
            link: &link,
            saved_at,
            games,
            state: &self.packed,
        })
        .unwrap_or_default()
    }

    pub fn parse(text: &str) -> Result<Self, SaveError> {
        let broken = if text.contains(FORMAT) { SaveError::Damaged } else { SaveError::Foreign };
        let json: Value = serde_json::from_str(text).map_err(|_| broken)?;
        match (json["format"].as_str(), json["version"].as_u64()) {
            (Some(FORMAT), Some(VERSION)) => Self::from_fields(&json).ok_or(SaveError::Damaged),
            (Some(FORMAT), Some(version)) if version > VERSION => Err(SaveError::Newer),
            _ => Err(broken),
        }
    }

    fn from_fields(json: &Value) -> Option<Self> {
        Some(Self {
            opening: Opening::of(&Link::parse(json["link"].as_str()?))?,
            // These two only describe the machine, which is whole without them.
            saved_at: json["savedAt"].as_u64().unwrap_or(0),
            games: json["games"].as_u64().unwrap_or(1),
            packed: json["state"].as_str()?.to_owned(),
        })
    }

    pub fn state(&self) -> Result<State, SaveError> {
        unpack(&self.packed, self.opening.setup)
    }
}

/// Keys in the browser's storage. Each machine has its own, so none overwrites another.
pub struct Slot;

impl Slot {
    pub const ALL: &str = "machine:";
    const SET_ASIDE: &str = "machine:unreadable:";

    /// What the keys of this opening's machines start with.
    pub fn prefix(opening: &Opening) -> String {
        format!("{}{:08x}:", Self::ALL, checksum(&opening.link().to_string(), &[]))
    }

    /// Where a save that cannot be read is moved, so that no opening finds it again.
    pub fn set_aside(key: &str) -> String {
        key.replacen(Self::ALL, Self::SET_ASIDE, 1)
    }

    pub fn is_set_aside(key: &str) -> bool {
        key.starts_with(Self::SET_ASIDE)
    }

    pub fn key(opening: &Opening, state: &State) -> String {
        format!("{}{:08x}", Self::prefix(opening), state.tag)
    }
}
