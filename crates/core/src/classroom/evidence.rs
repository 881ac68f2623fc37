//! What a class's first answers say about each question.

use crate::lessons::{Answers, Lesson, OPTIONS, Step};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub question: &'static Step,
    pub right: usize,
    /// How many teams picked each option first.
    pub teams: [usize; OPTIONS],
}

impl Tally {
    /// One for each question of the lesson.
    pub fn all(lesson: Lesson, answers: &[Answers]) -> Vec<Self> {
        let tally = |(place, (question, right))| {
            let picked = |option| answers.iter().filter(|team| team.picks.get(place) == Some(&Some(option))).count();
            Self { question, right, teams: std::array::from_fn(picked) }
        };
        lesson.questions().enumerate().map(tally).collect()
    }

    /// The wrong option that the most teams picked, the first on a tie.
    pub fn commonest_mistake(self) -> Option<usize> {
        let mistakes = (0..OPTIONS).filter(|&option| option != self.right && self.teams[option] > 0);
        mistakes.rev().max_by_key(|&option| self.teams[option])
    }
}
