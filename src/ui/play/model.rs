//! The series on the screen, kept in the browser as it changes.

use std::time::Duration;

use leptos::prelude::*;

use crate::activity::play::{Action, Review, Series, Setup};
use crate::browser::{element, page, schedule, storage};
use crate::learning::{Dice, Seed};
use crate::ui::app::{app, text};

#[derive(Clone, Copy)]
pub struct Model {
    pub series: RwSignal<Series>,
    /// While there is one, it is shown in place of the game.
    pub review: RwSignal<Option<Review>>,
}

impl Model {
    pub fn open(setup: &Setup) -> Self {
        let key = save_key(setup);
        let series = app().keep(&key, || resumed(setup).unwrap_or_else(|| Series::new(setup.clone(), &mut dice())));
        let model = Self { series, review: app().keep(&format!("review:{key}"), || None) };
        // What was on show before the answers were hidden must go too.
        if app().preferences().answers_hidden {
            model.review.set(None);
            series.update(Series::forget_hint);
        }
        model
    }

    pub fn setup(self) -> Setup {
        self.series.read_untracked().setup().clone()
    }

    pub fn act(self, action: Action) {
        self.series.update(|series| series.act(action, &mut dice()));
        app().save(&save_key(&self.setup()), &self.series.read_untracked().save());
    }

    pub fn show_review(self, review: Option<Review>) {
        self.review.set(review);
        focus_soon(vec![MAIN_BUTTON.to_owned()]);
    }
}

pub const MAIN_BUTTON: &str = ".play .action-bar > :last-child";

/// Once the page has caught up, focuses the last of these that exists. Pieces and buttons go when
/// they are used, and would take the focus with them.
pub fn focus_soon(selectors: Vec<String>) {
    schedule::after(Duration::ZERO, move || selectors.iter().for_each(|selector| element::focus(selector)));
}

pub fn dice() -> Dice {
    Seed(page::random_number()).dice(0)
}

fn save_key(setup: &Setup) -> String {
    format!("play:{}", setup.link())
}

fn resumed(setup: &Setup) -> Option<Series> {
    let key = save_key(setup);
    let save = storage::get(&key).filter(|_| app().resumes_saves())?;
    let series = Series::restore(setup.clone(), &save);
    if series.is_none() {
        if storage::set(&format!("unreadable:{key}"), &save).is_ok() {
            storage::remove(&key);
        }
        app().show_error(text().play.unreadable_save().to_owned());
    }
    series
}
