#[derive(Debug, PartialEq, Eq)]
pub struct Step {
    /// Its messages and its saved record go by this.
    pub name: &'static str,
    /// With its demonstration and its discussion.
    pub minutes: u32,
    pub activity: Activity,
    /// Links to what the projector shows before the task, a press for each.
    pub demos: &'static [&'static str],
    /// Whether the projector follows it with a question to discuss.
    pub is_discussed: bool,
    /// A link to what the projector shows with the answer to that question.
    pub evidence: Option<&'static str>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Activity {
    Work(Work),
    /// It is not marked. The next step finds out.
    Guess,
    /// Class codes carry the options by their places, so these must never be reordered.
    Question {
        right: usize,
    },
    Sentence,
    /// Hands the machine in, to be merged for a second round.
    Pool,
    HandIn,
    /// For those who finish early. It has no way round by trying often, and no fast-forward.
    Challenge(Work),
}

/// Something to do on one of the real screens.
#[derive(Debug, PartialEq, Eq)]
pub struct Work {
    pub link: &'static str,
    pub owner: Owner,
    pub extras: &'static [Extra],
    pub goal: Goal,
}

/// Whose machine or text a screen opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// Every pair sees the same.
    Nobody,
    Pair,
    /// The merged machine, or the pair's own until that has arrived.
    Class,
    /// A second one of the pair's, which begins untrained.
    Challenger,
}

/// What a screen within a lesson shows only if its step asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    Curve,
    Verdict,
    Theory,
    Hint,
    FastForward,
    Restart,
    /// Heaps split into groups of 1, 2, 4, …
    Groups,
    /// Boards on which the network goes wrong.
    Blunders,
    /// A sentence counts once it has been rated.
    Ratings,
    /// The class's answers, in place of its machines.
    Answers,
}

/// What a screen reports to its lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// A game, a sentence or a run has ended.
    Try {
        won: bool,
    },
    Perfect {
        games: u64,
    },
}

/// Luck may withhold a win, so enough tries do as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Look,
    Tries(u64),
    Wins { wins: u64, or_tries: u64 },
    Perfect { or_tries: u64 },
}

impl Step {
    pub fn work(&self) -> Option<&Work> {
        match &self.activity {
            Activity::Work(work) | Activity::Challenge(work) => Some(work),
            _ => None,
        }
    }

    pub(super) const fn new(name: &'static str, minutes: u32, activity: Activity) -> Self {
        Self { name, minutes, activity, demos: &[], is_discussed: false, evidence: None }
    }

    pub(super) const fn after(self, demos: &'static [&'static str]) -> Self {
        Self { demos, ..self }
    }

    pub(super) const fn discussed(self) -> Self {
        Self { is_discussed: true, ..self }
    }

    pub(super) const fn discussed_with(self, evidence: &'static str) -> Self {
        Self { evidence: Some(evidence), ..self.discussed() }
    }
}
