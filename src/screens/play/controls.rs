//! The series on the screen, kept in the browser as it changes.

use leptos::prelude::*;
use nimlab_core::learning::{Dice, Seed};
use nimlab_core::play::{NimGame, NimSetup, Review, Series, SeriesAction};

use crate::context::{Focus, Model, Recent, Visit, use_model, use_visit};
use crate::platform::{page, storage};

/// What the screen keeps between visits.
#[derive(Default)]
pub struct PlayModel {
    series: Recent<NimSetup, Series>,
    /// While there is one, it is shown in place of the game of this set-up.
    review: Option<(NimSetup, Review)>,
}

#[derive(Clone, Copy)]
pub struct Controls {
    pub series: Model<Series>,
    model: Model<PlayModel>,
    /// Asks the board to take the focus, by preference in this heap.
    pub heap_to_focus: RwSignal<Option<usize>>,
    visit: Visit,
}

impl Controls {
    pub fn open() -> Self {
        let (visit, model) = (use_visit(), use_model::<PlayModel>());
        let setup = visit.read_settings(NimSetup::read);
        let begin = || resumed(&setup, visit).unwrap_or_else(|| Series::new(setup.clone(), &mut dice()));
        let series = model.write().series.open(setup.clone(), begin, is_safe).show();
        // What was on show before the answers were hidden must go too.
        model.write().review.take_if(|(reviewed, _)| *reviewed != setup || visit.answers_hidden);
        if visit.answers_hidden {
            series.write().forget_hint();
        }
        Self { series, model, heap_to_focus: RwSignal::new((visit.focus == Focus::Game).then_some(0)), visit }
    }

    pub fn setup(self) -> NimSetup {
        self.series.read_untracked().setup().clone()
    }

    pub fn act(self, action: SeriesAction) {
        self.series.write().act(action, &mut dice());
        let _ = self.visit.notices.save(&save_key(&self.setup()), &self.series.read_untracked().save());
    }

    /// Goes to another set-up.
    pub fn start(self, setup: &NimSetup) {
        self.model.update_untracked(|model| model.review = None);
        self.visit.go(setup.link(), Focus::Game);
    }

    pub fn with_review<T>(self, read: impl FnOnce(&Review) -> T) -> Option<T> {
        self.model.read().review.as_ref().map(|(_, review)| read(review))
    }

    /// The game under review, or else the one being played.
    pub fn with_game_on_show<T>(self, read: impl Fn(&NimGame) -> T) -> T {
        self.with_review(|review| read(&review.game)).unwrap_or_else(|| read(self.series.read().game()))
    }

    pub fn show_review(self, review: Option<Review>) {
        self.model.write().review = review.map(|review| (self.setup(), review));
        self.visit.focus_main_button();
    }

    pub fn review_step(self, step: usize) {
        if let Some((_, review)) = &mut self.model.write().review {
            review.step = step;
        }
    }
}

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

fn resumed(setup: &NimSetup, visit: Visit) -> Option<Series> {
    let key = save_key(setup);
    let save = storage::get(&key).filter(|_| visit.resumes_saves)?;
    let series = Series::restore(setup.clone(), &save);
    if series.is_none() {
        storage::rename(&key, &format!("unreadable:{key}"));
        visit.notices.show_error(visit.text.play.unreadable_save());
    }
    series
}
