//! The teams that were removed, kept so that it can be undone.

use super::Team;
use crate::store::Document;

const FORMAT: &str = "nimlab-removed ";
const MOST_UNDONE: usize = 10;

/// Each removal's teams with their places in the list, the latest removal last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Removals(Vec<Vec<(usize, Team)>>);

impl Removals {
    pub fn push(&mut self, teams: Vec<(usize, Team)>) {
        self.0.extend((!teams.is_empty()).then_some(teams));
        self.0.drain(..self.0.len().saturating_sub(MOST_UNDONE));
    }

    pub fn pop(&mut self) -> Vec<(usize, Team)> {
        self.0.pop().unwrap_or_default()
    }

    pub fn teams_in_latest(&self) -> usize {
        self.0.last().map_or(0, Vec::len)
    }
}

impl Document for Removals {
    fn to_text(&self) -> String {
        let line = |(place, team): &(usize, Team)| format!("{place}\t{}\n", team.to_line());
        let removals: String =
            self.0.iter().map(|teams| format!("\n{}", teams.iter().map(line).collect::<String>())).collect();
        format!("{FORMAT}{}\n{removals}", Team::version_for(self.0.iter().flatten().map(|(_, team)| team)))
    }

    fn reread(&self, text: &str) -> Option<Self> {
        let team = |line: &str| {
            let (place, team) = line.split_once('\t')?;
            Some((place.parse().ok()?, Team::from_line(team)?))
        };
        let removals = text.strip_prefix(FORMAT)?.strip_prefix(['1', '2'])?.strip_suffix('\n')?.split("\n\n");
        let mut removals = removals.map(|teams| teams.lines().map(team).collect::<Option<Vec<_>>>());
        removals.next()?.filter(Vec::is_empty)?;
        removals.collect::<Option<_>>().map(Self)
    }
}
