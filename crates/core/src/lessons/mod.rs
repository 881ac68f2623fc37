//! The lessons as data, from which the pupils' path, the projector's slides and the printed plan all follow.
//!
//! A [`Lesson`] is a list of [`Step`]s, each with an [`Activity`]. A pair's way through one is its [`Progress`].
//! Their words are in `locales/*/lessons`, under the steps' names.

mod course;
mod lesson;
mod place;
mod progress;
mod slides;
mod step;
#[cfg(test)]
mod tests;

pub use lesson::{Answers, Lesson, OPTIONS, QUESTIONS};
pub use place::{Place, View};
pub use progress::{Progress, Record};
pub use slides::Slide;
pub use step::{Activity, Extra, Feat, Goal, Owner, Step, Work};
