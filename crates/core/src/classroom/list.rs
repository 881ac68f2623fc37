//! The teacher's list of teams, and the text that it is saved as.

use rustc_hash::FxHashSet;

use super::team::on_one_line;
use super::{Cohort, HandIn, Team};
use crate::training::save::SaveError;

pub const MOST_TEAMS: usize = 1_000;
const FORMAT: &str = "nimlab-class";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    New,
    /// It took the place of an earlier code or sentence of the same team.
    Updated,
    /// The list has this code, or a later one of the same machine.
    Repeat,
    Full,
}

/// It keeps the teams of every cohort.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClassList {
    teams: Vec<Team>,
}

impl ClassList {
    pub fn teams(&self, cohort: Cohort) -> impl Iterator<Item = &Team> {
        self.teams.iter().filter(move |team| team.hand_in.cohort() == cohort)
    }

    pub(super) fn codes(&self) -> impl Iterator<Item = &str> {
        self.teams.iter().map(|team| team.code.as_str())
    }

    /// Each with its number of teams, in the order in which they came.
    pub fn cohorts(&self) -> Vec<(Cohort, usize)> {
        let mut cohorts: Vec<(Cohort, usize)> = Vec::new();
        for team in &self.teams {
            match cohorts.iter_mut().find(|(cohort, _)| *cohort == team.hand_in.cohort()) {
                Some((_, count)) => *count += 1,
                None => cohorts.push((team.hand_in.cohort(), 1)),
            }
        }
        cohorts
    }

    /// The earliest on a tie.
    pub fn largest_cohort(&self) -> Option<Cohort> {
        self.cohorts().into_iter().rev().max_by_key(|&(_, count)| count).map(|(cohort, _)| cohort)
    }

    /// A name that the list already has for a team is kept. Its latest sentence counts.
    pub fn admit(&mut self, team: Team) -> Admission {
        let Some(known) = self.teams.iter_mut().find(|known| known.hand_in.is_of_same_team(&team.hand_in)) else {
            if self.teams.len() == MOST_TEAMS {
                return Admission::Full;
            }
            self.teams.push(team);
            return Admission::New;
        };
        if known.name.is_empty() {
            known.name = team.name;
        }
        let has_new_sentence = !team.sentence.is_empty() && team.sentence != known.sentence;
        if !team.hand_in.continues(&known.hand_in) || team.code == known.code && !has_new_sentence {
            return Admission::Repeat;
        }
        (known.code, known.hand_in) = (team.code, team.hand_in);
        if has_new_sentence {
            known.sentence = team.sentence;
        }
        Admission::Updated
    }

    pub fn admit_all(&mut self, other: Self) {
        other.teams.into_iter().for_each(|team| _ = self.admit(team));
    }

    pub fn rename(&mut self, hand_in: &HandIn, name: &str) {
        // Two codes may each continue a third, and still be of two teams.
        let exact = self.teams.iter().position(|team| *team.hand_in == *hand_in);
        if let Some(place) = exact.or_else(|| self.teams.iter().position(|team| team.hand_in.is_of_same_team(hand_in)))
        {
            self.teams[place].name = on_one_line(name, Team::LONGEST_NAME);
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
        format!("{FORMAT} {}\n{lines}", Team::version_for(self.teams.iter()))
    }

    pub fn parse(text: &str) -> Result<Self, SaveError> {
        let mut lines = text.lines();
        match lines.next().and_then(|line| line.split_once(' ')) {
            Some((FORMAT, "1" | "2")) => {}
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
