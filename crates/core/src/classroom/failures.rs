//! The lines that cost a team. They stay until their codes arrive, or the teacher dismisses them.

use rustc_hash::FxHashSet;

use super::code;
use crate::links::Named;
use crate::store::Document;

const HEADING: &str = "nimlab-failed 1";
const MOST_KEPT: usize = 300;
/// A code's kind and tag are so many characters. No single slip spoils both these and as many at its end.
const MARK: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    /// Mistyped or cut short.
    Damaged,
    Newer,
    NoRoom,
}

impl Named for Cause {
    const NAMES: &[(Self, &str)] = &[(Self::Damaged, "damaged"), (Self::Newer, "newer"), (Self::NoRoom, "no-room")];
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Failure {
    pub cause: Cause,
    /// What stood in the code's place.
    pub attempt: String,
    /// The attempt with what stood around it, which may include a name.
    pub line: String,
}

/// The beginnings and ends of the good codes in a text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arrivals(FxHashSet<String>);

impl Arrivals {
    pub fn add(&mut self, code: &str) {
        let plain = code::plain(code);
        self.0.extend([&plain[..MARK], &plain[plain.len() - MARK..]].map(str::to_owned));
    }

    fn mend(&self, failure: &Failure) -> bool {
        let plain = code::plain(&failure.attempt);
        (MARK..=plain.len()).any(|end| self.0.contains(&plain[end - MARK..end]))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Failures(Vec<Failure>);

impl Failures {
    pub fn all(&self) -> &[Failure] {
        &self.0
    }

    /// A text's good codes only mend earlier failures: its own are always shown.
    pub fn update(&mut self, arrivals: &Arrivals, new: &[Failure]) {
        self.0.retain(|failure| !arrivals.mend(failure));
        for failure in new {
            if !self.0.contains(failure) {
                self.0.push(failure.clone());
            }
        }
        self.0.drain(..self.0.len().saturating_sub(MOST_KEPT));
    }

    pub fn dismiss(&mut self, failure: Option<&Failure>) {
        self.0.retain(|kept| failure.is_some_and(|failure| kept != failure));
    }
}

impl Document for Failures {
    fn to_text(&self) -> String {
        let line = |Failure { cause, attempt, line }: &Failure| format!("{}\t{attempt}\t{line}\n", cause.name());
        format!("{HEADING}\n{}", self.0.iter().map(line).collect::<String>())
    }

    fn reread(&self, text: &str) -> Option<Self> {
        let failure = |line: &str| {
            let [cause, attempt, line] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
            Some(Failure { cause: Cause::from_name(cause)?, attempt: attempt.to_owned(), line: line.to_owned() })
        };
        text.strip_prefix(HEADING)?.strip_prefix('\n')?.lines().map(failure).collect::<Option<_>>().map(Self)
    }

    fn join(&mut self, unsaved: Self) {
        self.update(&Arrivals::default(), &unsaved.0);
    }
}
