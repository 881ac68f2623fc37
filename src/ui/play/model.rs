//! The series on the screen, kept in the browser as it changes.

use leptos::prelude::*;

use crate::platform::{page, storage};
use crate::ui::app::{app, text};
use crate::ui::element;
use crate::ui::kept::{keep, keep_recent};
use nimlab_core::learning::{Dice, Seed};
use nimlab_core::play::{NimSetup, Review, Series, SeriesAction};

#[derive(Clone, Copy)]
pub struct Model {
    pub series: RwSignal<Series>,
    /// While there is one, it is shown in place of the game.
    pub review: RwSignal<Option<Review>>,
}

impl Model {
    pub fn open(setup: &NimSetup) -> Self {
        let begin = || resumed(setup).unwrap_or_else(|| Series::new(setup.clone(), &mut dice()));
        let model = Self { series: keep_recent(&save_key(setup), begin, is_safe), review: keep("review", || None) };
        let last_shown = keep("last series", || model.series);
        if last_shown.get_untracked() != model.series {
            last_shown.set(model.series);
            model.review.set(None);
        }
        // What was on show before the answers were hidden must go too.
        if app().preferences().answers_hidden {
            model.review.set(None);
            model.series.update(Series::forget_hint);
        }
        model
    }

    pub fn setup(self) -> NimSetup {
        self.series.read_untracked().setup().clone()
    }

    pub fn act(self, action: SeriesAction) {
        self.series.update(|series| series.act(action, &mut dice()));
        let _ = app().save(&save_key(&self.setup()), &self.series.read_untracked().save());
    }

    pub fn show_review(self, review: Option<Review>) {
        self.review.set(review);
        element::focus_soon(LAST_BUTTON);
    }
}

/// Where the focus goes when no piece is left to take, or its button has gone.
pub const LAST_BUTTON: &str = ".play .action-bar > :last-child";

pub fn dice() -> Dice {
    Seed(page::random_number()).dice(0)
}

fn save_key(setup: &NimSetup) -> String {
    format!("play:{}", setup.link())
}

/// Whether nothing is lost if the series is dropped from memory.
fn is_safe(series: &mut Series) -> bool {
    series.is_untouched() || storage::get(&save_key(series.setup())) == Some(series.save())
}

fn resumed(setup: &NimSetup) -> Option<Series> {
    let key = save_key(setup);
    let save = storage::get(&key).filter(|_| app().resumes_saves())?;
    let series = Series::restore(setup.clone(), &save);
    if series.is_none() {
        storage::rename(&key, &format!("unreadable:{key}"));
        app().show_error(text().play.unreadable_save().to_owned());
    }
    series
}
