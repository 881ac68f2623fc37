//! What a link to a lesson says.

use super::lesson::Lesson;
use crate::links::{Link, Named, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Pupil,
    Projector,
}

impl Named for View {
    const NAMES: &[(Self, &str)] = &[(Self::Pupil, "pupil"), (Self::Projector, "projector")];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub lesson: Lesson,
    pub view: View,
    /// From 0. Without one, a pair goes on where it left off.
    pub step: Option<usize>,
    /// How often the projector's clicker has been pressed within the step.
    pub press: usize,
}

impl Place {
    const MOST_PRESSES: u64 = 20;

    pub fn read(settings: &mut Settings) -> Self {
        let lesson: Lesson = settings.choice("n").unwrap_or(Lesson::Cups);
        Self {
            lesson,
            view: settings.choice("view").unwrap_or(View::Pupil),
            step: settings.number("step", 1..=lesson.steps().len() as u64).map(|number| number as usize - 1),
            press: settings.number("press", 0..=Self::MOST_PRESSES).unwrap_or(0) as usize,
        }
    }

    pub fn of_pupils(lesson: Lesson, step: usize) -> Self {
        Self { lesson, view: View::Pupil, step: Some(step), press: 0 }
    }

    /// The first slide.
    pub fn of_projector(lesson: Lesson) -> Self {
        Self { lesson, view: View::Projector, step: None, press: 0 }
    }

    pub fn link(self) -> Link {
        let unless_zero = |number: usize| if number == 0 { String::new() } else { number.to_string() };
        let link = self.lesson.link().with_choice("view", self.view, View::Pupil);
        link.with("step", unless_zero(self.step.map_or(0, |step| step + 1))).with("press", unless_zero(self.press))
    }
}
