//! One pair's way through one lesson, and the text that it is saved as.

use super::lesson::{Answers, Lesson, OPTIONS, QUESTIONS};
use super::step::{Activity, Feat, Goal, Owner, Step, Work};
use crate::links::{Link, Named};
use crate::store::Document;

const HEADING: &str = "nimlab-lesson 1";

/// What a pair has done in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The guess, or the first answer.
    pub pick: Option<usize>,
    pub tries: u64,
    pub wins: u64,
    /// The fewest games that a machine needed.
    pub perfect_after: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    lesson: Lesson,
    /// Tells this pair's machines and codes from all others.
    pub tag: u32,
    /// The index of the step on show.
    pub step: usize,
    pub name: String,
    pub sentence: String,
    /// The class's merged machine, packed as in a link. Empty until it has arrived.
    pub class_machine: String,
    /// One for each step.
    records: Vec<Record>,
}

impl Progress {
    pub fn new(lesson: Lesson, random: u64) -> Self {
        let (name, sentence, class_machine) = Default::default();
        let records = vec![Record::default(); lesson.steps().len()];
        Self { lesson, tag: random as u32, step: 0, name, sentence, class_machine, records }
    }

    pub fn key(&self) -> String {
        format!("lesson:{}", self.lesson.name())
    }

    pub fn record(&self, step: usize) -> Record {
        self.records.get(step).copied().unwrap_or_default()
    }

    pub fn achieve(&mut self, step: usize, feat: Feat) {
        let Some(record) = self.records.get_mut(step) else { return };
        match feat {
            Feat::Try { won } => {
                record.tries = record.tries.saturating_add(1);
                record.wins = record.wins.saturating_add(won.into());
            }
            Feat::Perfect { games } => record.perfect_after = Some(record.perfect_after.unwrap_or(games).min(games)),
        }
    }

    /// A guess can be changed. Of a question, the first answer is kept.
    pub fn pick(&mut self, step: usize, option: usize) {
        let Some(record) = self.records.get_mut(step).filter(|_| option < OPTIONS) else { return };
        match self.lesson.steps()[step].activity {
            Activity::Guess => record.pick = Some(option),
            Activity::Question { right } => {
                record.pick.get_or_insert(option);
                self.achieve(step, Feat::Try { won: option == right });
            }
            _ => {}
        }
    }

    pub fn is_done(&self, step: usize) -> bool {
        let record = self.record(step);
        self.lesson.steps().get(step).is_some_and(|step| match &step.activity {
            Activity::Work(work) | Activity::Challenge(work) => work.goal.is_met(record) || work.goal.is_waived(record),
            Activity::Guess => record.pick.is_some(),
            Activity::Question { .. } => record.wins > 0,
            Activity::Sentence => self.sentence.chars().any(char::is_alphanumeric),
            Activity::Pool | Activity::HandIn => record.tries > 0,
        })
    }

    /// Whether the pair has handed in, or has gone on past that.
    pub fn is_finished(&self) -> bool {
        let hand_in = self.lesson.steps().iter().position(|step| step.activity == Activity::HandIn);
        hand_in.is_some_and(|hand_in| self.is_done(hand_in) || self.step > hand_in)
    }

    pub fn answers(&self) -> Answers {
        let mut picks = [None; QUESTIONS];
        let questions = self.steps().filter(|(step, _)| matches!(step.activity, Activity::Question { .. }));
        picks.iter_mut().zip(questions).for_each(|(pick, (_, record))| *pick = record.pick);
        Answers { lesson: self.lesson, picks }
    }

    /// The link that a step's screen opens.
    pub fn stage(&self, Work { link, owner, .. }: &Work) -> Link {
        let link = Link::parse(link);
        match owner {
            Owner::Nobody => link,
            Owner::Pair => self.own(link),
            Owner::Class => self.own(link).with("machine", &self.class_machine),
            Owner::Challenger => link.with("seed", format!("challenge-{}", self.tag)),
        }
    }

    /// The link to the machine that the pair trains by hand, and hands in.
    pub fn own_machine(&self) -> Option<Link> {
        self.lesson.setup().map(|setup| self.own(setup.link()))
    }

    /// Saved work belongs to a seed, so with one of its own a pair finds its work again in each step.
    fn own(&self, link: Link) -> Link {
        link.with("seed", format!("lesson-{}", self.tag))
    }

    fn steps(&self) -> impl Iterator<Item = (&'static Step, &Record)> {
        self.lesson.steps().iter().zip(&self.records)
    }
}

impl Goal {
    pub fn is_met(self, record: Record) -> bool {
        match self {
            Self::Look => true,
            Self::Tries(tries) => record.tries >= tries,
            Self::Wins { wins, .. } => record.wins >= wins,
            Self::Perfect { .. } => record.perfect_after.is_some(),
        }
    }

    /// Whether the pair has tried often enough to go on without it.
    pub fn is_waived(self, record: Record) -> bool {
        matches!(self, Self::Wins { or_tries, .. } | Self::Perfect { or_tries } if record.tries >= or_tries)
    }

    /// How much of it is done, and of how much, where that can be counted.
    pub fn count(self, record: Record) -> Option<(u64, u64)> {
        match self {
            Self::Tries(tries) => Some((record.tries.min(tries), tries)),
            Self::Wins { wins, .. } => Some((record.wins.min(wins), wins)),
            Self::Look | Self::Perfect { .. } => None,
        }
    }
}

impl Record {
    fn to_text(self) -> String {
        let or_blank = |number: Option<u64>| number.map(|number| number.to_string()).unwrap_or_default();
        let pick = or_blank(self.pick.map(|pick| pick as u64));
        format!("{pick},{},{},{}", self.tries, self.wins, or_blank(self.perfect_after))
    }

    fn parse(text: &str) -> Option<Self> {
        let number = |field: &str| if field.is_empty() { Some(None) } else { field.parse::<u64>().ok().map(Some) };
        let fields: Vec<Option<u64>> = text.split(',').map(number).collect::<Option<_>>()?;
        let [pick, Some(tries), Some(wins), perfect_after] = fields[..] else { return None };
        let is_option = pick.is_none_or(|pick| pick < OPTIONS as u64);
        is_option.then(|| Self { pick: pick.map(|pick| pick as usize), tries, wins, perfect_after })
    }
}

/// After the heading, its fields are spelled as the settings of a link are.
impl Document for Progress {
    fn to_text(&self) -> String {
        let mut fields = Link::default().with("tag", self.tag).with("step", self.step + 1).with("name", &self.name);
        fields = fields.with("sentence", &self.sentence).with("machine", &self.class_machine);
        for (step, record) in self.steps().filter(|(_, record)| **record != Record::default()) {
            fields = fields.with(&format!("did.{}", step.name), record.to_text());
        }
        format!("{HEADING}\n{fields}\n")
    }

    fn reread(&self, text: &str) -> Option<Self> {
        let fields = Link::parse(text.strip_prefix(HEADING)?.strip_prefix('\n')?.strip_suffix('\n')?);
        let (steps, field) = (self.lesson.steps(), |name: &str| fields.get(name).unwrap_or_default().to_owned());
        let record =
            |step: &Step| fields.get(&format!("did.{}", step.name)).map_or(Some(Record::default()), Record::parse);
        Some(Self {
            lesson: self.lesson,
            tag: field("tag").parse().ok()?,
            step: field("step").parse::<usize>().ok()?.checked_sub(1).filter(|&step| step < steps.len())?,
            name: field("name"),
            sentence: field("sentence"),
            class_machine: field("machine"),
            records: steps.iter().map(record).collect::<Option<_>>()?,
        })
    }
}
