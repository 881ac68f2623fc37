//! The series on the screen, kept in the store as it changes.

use leptos::prelude::*;
use nimlab_core::learning::{Dice, Seed};
use nimlab_core::play::{NimGame, NimSetup, Review, Series, SeriesAction};
use nimlab_core::store::Notice;

use super::picking::Pick;
use crate::context::{Focus, Model, Visit, use_model, use_visit};
use crate::platform::page;

/// What the screen keeps between visits, beside the series.
#[derive(Default)]
pub struct PlayModel {
    /// The series' set-up, and whether it is saved. `None` until one has been opened.
    opened: Option<(NimSetup, bool)>,
    /// The series that the next visit's goes on from.
    carried: Option<Series>,
    /// While there is one, it is shown in place of the game.
    review: Option<Review>,
    /// The pieces picked so far for the next move.
    pick: Option<Pick>,
    /// Whether each part of a sum shows the Nim heap that it is worth.
    shows_worth: bool,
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
        let heap_to_focus = RwSignal::new((visit.focus == Focus::Game).then_some(0));
        let controls = Self { series: use_model(), model, heap_to_focus, visit };
        let (setup, starts_anew, watched) = visit.read_settings(|settings| {
            let last_step = NimGame::worked_example().moves().len() as u64;
            (NimSetup::read(settings), settings.one_of("start", &["new"]), settings.number("watch", 0..=last_step))
        });
        let game_as_left = controls.series.read_untracked().game().clone();
        controls.take_up(setup);
        if starts_anew.is_some() {
            controls.start_anew();
        }
        let mut model = model.write();
        model.pick.take_if(|_| *controls.series.read_untracked().game() != game_as_left);
        model.review.take_if(|review| review.is_worked_example || starts_anew.is_some());
        if let Some(step) = watched {
            model.review = Some(Review { step: step as usize, ..Review::of_worked_example() });
        }
        // What was on show before the answers were hidden must go too.
        if visit.answers_hidden {
            (model.review, model.shows_worth) = (None, false);
        }
        if !visit.offers_hints() {
            controls.series.write().forget_hint();
        }
        controls
    }

    fn take_up(self, setup: NimSetup) {
        let (mut model, mut series) = (self.model.write(), self.series.write());
        let opened = Some((setup.clone(), self.visit.resumes_saves));
        let is_other = std::mem::replace(&mut model.opened, opened) != model.opened;
        if is_other {
            *series = Series::new(setup, &mut dice());
            (model.review, model.pick, model.shows_worth) = (None, None, false);
        }
        if self.visit.resumes_saves {
            let (store, key) = (&mut self.visit.store.write(), series.key());
            self.tell(if is_other { store.load(&key, &mut *series) } else { store.catch_up(&key, &mut *series) });
        }
    }

    /// For a link that asks for its position, and not for the game that was last played from it.
    fn start_anew(self) {
        self.visit.update_address(self.visit.link().without("start"));
        let mut series = self.series.write();
        series.act(SeriesAction::NewGame, &mut dice());
        if let Some(earlier) = self.model.write().carried.take() {
            series.carry_score_from(&earlier);
        }
        let mut store = self.visit.store.write();
        if self.visit.resumes_saves && (!series.is_untouched() || store.get(&series.key()).is_some()) {
            store.save(&series.key(), &*series);
        }
    }

    fn tell(self, notice: Option<Notice>) {
        let t = self.visit.text.play;
        match notice {
            Some(Notice::SetAside) => self.visit.notices.show_error(t.unreadable_save()),
            Some(_) => self.visit.notices.show_error(t.changed_elsewhere()),
            None => {}
        }
    }

    pub fn setup(self) -> NimSetup {
        self.series.read_untracked().setup().clone()
    }

    pub fn act(self, action: SeriesAction) {
        self.model.write().pick = None;
        let mut series = self.series.write();
        match self.visit.resumes_saves {
            true => self.tell(series.act_and_save(action, &mut dice(), &mut self.visit.store.write())),
            false => series.act(action, &mut dice()),
        }
    }

    pub fn pick(self) -> Option<Pick> {
        self.model.read().pick.clone()
    }

    pub fn tap_to_pick(self, row: usize, place: u16) {
        let mut model = self.model.write();
        model.pick = Pick::after_tap(model.pick.take(), row, place, self.series.read_untracked().game());
    }

    pub fn shows_worth(self) -> bool {
        self.model.read().shows_worth
    }

    pub fn toggle_worth(self) {
        self.model.write().shows_worth ^= true;
    }

    pub fn can_undo_reset(self) -> bool {
        self.visit.resumes_saves && self.series.read().before_reset(&self.visit.store.read()).is_some()
    }

    pub fn undo_reset(self) {
        self.model.write().pick = None;
        self.series.write().undo_reset(&mut self.visit.store.write());
    }

    /// Begins a game of another set-up. Against the same opponent, the score goes on.
    pub fn start(self, setup: &NimSetup) {
        let series = self.series.read_untracked().clone();
        self.model.update_untracked(|model| model.carried = Some(series));
        self.visit.go(setup.new_game_link(), Focus::Game);
    }

    pub fn with_review<T>(self, read: impl FnOnce(&Review) -> T) -> Option<T> {
        self.model.read().review.as_ref().map(read)
    }

    /// The game under review, or else the one being played.
    pub fn with_game_on_show<T>(self, read: impl Fn(&NimGame) -> T) -> T {
        self.with_review(|review| read(&review.game)).unwrap_or_else(|| read(self.series.read().game()))
    }

    pub fn show_review(self, review: Option<Review>) {
        self.model.write().review = review;
        self.review_step(0);
        self.visit.focus_main_button();
    }

    pub fn review_step(self, step: usize) {
        let mut link = self.visit.link().without("watch");
        if let Some(review) = &mut self.model.write().review {
            review.step = step;
            link = if review.is_worked_example { link.with("watch", step) } else { link };
        }
        self.visit.update_address(link);
    }
}

pub fn dice() -> Dice {
    Seed(page::random_number()).dice(0)
}
