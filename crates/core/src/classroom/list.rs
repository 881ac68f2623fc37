//! The teacher's list of teams, and the text that it is saved as.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{HandIn, code};
use crate::training::Setup;
use crate::training::save::SaveError;

pub const MOST_TEAMS: usize = 1_000;
const FORMAT: &str = "nimlab-class";
const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq)]
pub struct Team {
    /// May be empty.
    pub name: String,
    pub code: String,
    pub hand_in: Arc<HandIn>,
}

impl Team {
    pub const LONGEST_NAME: usize = 80;

    pub fn new(hand_in: HandIn, name: &str) -> Self {
        Self { name: on_one_line(name), code: code::write(&hand_in), hand_in: Arc::new(hand_in) }
    }

    pub(super) fn is_too_long(name: &str) -> bool {
        words(name).chars().count() > Self::LONGEST_NAME
    }

    pub(super) fn to_line(&self) -> String {
        format!("{}\t{}", self.code, self.name)
    }

    pub(super) fn from_line(line: &str) -> Option<Self> {
        let (code, name) = line.split_once('\t')?;
        Some(Self::new(code::find(code)?.1.ok()?, name))
    }

    /// Its name, or else the first group of its code.
    pub fn label(&self) -> &str {
        if self.name.is_empty() { code::label(&self.code) } else { &self.name }
    }
}

/// With one space between them.
fn words(name: &str) -> String {
    name.split(|c: char| c.is_whitespace() || c < ' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn on_one_line(name: &str) -> String {
    words(name).chars().take(Team::LONGEST_NAME).collect::<String>().trim_end().to_owned()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    New,
    /// It took the place of an earlier code of the same machine.
    Updated,
    /// The list has this code, or a later one of the same machine.
    Repeat,
    Full,
}

/// It keeps the teams of every set-up, though only those of one are charted and merged together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClassList {
    teams: Vec<Team>,
}

impl ClassList {
    pub fn teams(&self, setup: Setup) -> impl Iterator<Item = &Team> {
        self.teams.iter().filter(move |team| team.hand_in.setup == setup)
    }

    /// Each set-up with its number of teams, in the order in which they came.
    pub fn setups(&self) -> Vec<(Setup, usize)> {
        let mut setups: Vec<(Setup, usize)> = Vec::new();
        for team in &self.teams {
            match setups.iter_mut().find(|(setup, _)| *setup == team.hand_in.setup) {
                Some((_, count)) => *count += 1,
                None => setups.push((team.hand_in.setup, 1)),
            }
        }
        setups
    }

    /// The set-up of the most teams, the earliest on a tie.
    pub fn usual_setup(&self) -> Option<Setup> {
        self.setups().into_iter().rev().max_by_key(|&(_, count)| count).map(|(setup, _)| setup)
    }

    /// A name that the list already has for a team is kept.
    pub fn admit(&mut self, team: Team) -> Admission {
        let is_same = |known: &Team| known.hand_in.continues(&team.hand_in) || team.hand_in.continues(&known.hand_in);
        let Some(known) = self.teams.iter_mut().find(|known| is_same(known)) else {
            if self.teams.len() == MOST_TEAMS {
                return Admission::Full;
            }
            self.teams.push(team);
            return Admission::New;
        };
        if known.name.is_empty() {
            known.name = team.name;
        }
        if known.hand_in.continues(&team.hand_in) {
            return Admission::Repeat;
        }
        (known.code, known.hand_in) = (team.code, team.hand_in);
        Admission::Updated
    }

    pub fn admit_all(&mut self, other: Self) {
        other.teams.into_iter().for_each(|team| _ = self.admit(team));
    }

    pub fn rename(&mut self, code: &str, name: &str) {
        if let Some(team) = self.teams.iter_mut().find(|team| team.code == code) {
            team.name = on_one_line(name);
        }
    }

    /// Gives back the teams that went, with their places, for [`Self::restore`].
    pub fn remove(&mut self, goes: &dyn Fn(&Team) -> bool) -> Vec<(usize, Team)> {
        let gone = self.teams.iter().enumerate().filter(|(_, team)| goes(team));
        let gone = gone.map(|(place, team)| (place, team.clone())).collect();
        self.teams.retain(|team| !goes(team));
        gone
    }

    pub fn restore(&mut self, gone: Vec<(usize, Team)>) {
        for (place, team) in gone {
            if self.admit(team) == Admission::New {
                let place = place.min(self.teams.len() - 1);
                self.teams[place..].rotate_right(1);
            }
        }
    }

    pub fn to_text(&self) -> String {
        let lines: String = self.teams.iter().map(|team| team.to_line() + "\n").collect();
        format!("{FORMAT} {VERSION}\n{lines}")
    }

    pub fn parse(text: &str) -> Result<Self, SaveError> {
        let mut lines = text.lines();
        match lines.next().and_then(|line| line.split_once(' ')) {
            Some((FORMAT, VERSION)) => {}
            Some((FORMAT, _)) => return Err(SaveError::Newer),
            _ => return Err(SaveError::Foreign),
        }
        let has_no_double =
            |teams: &[Team]| teams.iter().map(|team| &team.code).collect::<FxHashSet<_>>().len() == teams.len();
        let teams: Option<Vec<Team>> = lines.take(MOST_TEAMS + 1).map(Team::from_line).collect();
        teams
            .filter(|teams| teams.len() <= MOST_TEAMS && has_no_double(teams))
            .map(|teams| Self { teams })
            .ok_or(SaveError::Damaged)
    }
}
