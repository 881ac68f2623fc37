use super::course;
use super::step::{Activity, Step};
use crate::links::{Link, Named, Screen};
use crate::training::Setup;

/// In each lesson. Class codes have room for just these.
pub const QUESTIONS: usize = 5;
/// Of each question and each guess.
pub const OPTIONS: usize = 3;

/// Class codes hold a lesson by its place here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Cups,
    Teaching,
    Chatbots,
    Winning,
}

impl Named for Lesson {
    const NAMES: &[(Self, &str)] =
        &[(Self::Cups, "1"), (Self::Teaching, "2"), (Self::Chatbots, "3"), (Self::Winning, "4")];
}

/// The option that a team picked first for each question of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answers {
    pub lesson: Lesson,
    pub picks: [Option<usize>; QUESTIONS],
}

impl Lesson {
    pub const ALL: [Self; 4] = [Self::Cups, Self::Teaching, Self::Chatbots, Self::Winning];
    /// Before the first step, for getting devices out and joining.
    pub const MINUTES_TO_JOIN: u32 = 3;

    pub fn steps(self) -> &'static [Step] {
        match self {
            Self::Cups => course::CUPS,
            Self::Teaching => course::TEACHING,
            Self::Chatbots => course::CHATBOTS,
            Self::Winning => course::WINNING,
        }
    }

    /// Each question's step, and its right option.
    pub fn questions(self) -> impl Iterator<Item = (&'static Step, usize)> + Clone {
        self.steps().iter().filter_map(|step| match step.activity {
            Activity::Question { right } => Some((step, right)),
            _ => None,
        })
    }

    /// Of the machine that each pair trains and hands in.
    pub fn setup(self) -> Option<Setup> {
        match self {
            Self::Cups => Some(Setup::cups()),
            Self::Teaching => Some(Setup::hexapawn()),
            Self::Chatbots | Self::Winning => None,
        }
    }

    /// Leads to the step where the device left off.
    pub fn link(self) -> Link {
        Link::to(Screen::Lesson).with("n", self.name())
    }

    /// To the Class screen, with this lesson's teams.
    pub fn class_link(self) -> Link {
        Link::to(Screen::Class).with("lesson", self.name())
    }
}

impl Answers {
    /// Whether these are the earlier answers, and perhaps more.
    pub fn continues(&self, earlier: &Self) -> bool {
        let is_kept = |(now, before): (&Option<usize>, &Option<usize>)| before.is_none() || now == before;
        self.lesson == earlier.lesson && self.picks.iter().zip(&earlier.picks).all(is_kept)
    }

    pub fn is_blank(&self) -> bool {
        self.picks == [None; QUESTIONS]
    }

    pub fn right(&self) -> usize {
        self.lesson.questions().zip(self.picks).filter(|&((_, right), pick)| pick == Some(right)).count()
    }
}
