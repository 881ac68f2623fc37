//! The views' handle on a session. It passes actions on, and then does what the session asks for:
//! a timer for the next step, slices of work for a run, and a save.

use leptos::prelude::*;

use super::saver::Saver;
use crate::machine::Theory;
use crate::machine::Words;
use crate::platform::page;
use crate::report::training::chart::Measure;
use crate::ui::app::{app, text};
use crate::ui::kept::{keep, keep_recent};
use crate::ui::schedule;
use crate::ui::view::memo;
use crate::ui::work::work_on;
use nimlab_core::learning::{Machine, Trainer};
use nimlab_core::links::{Link, Settings};
use nimlab_core::training::{Action, Opening, OpeningError, Pace, Phase, Scene, Session, Setup, State};

struct Kept {
    session: Session,
    saver: Saver,
    error: Option<OpeningError>,
    /// The one chosen in the "Train" dialog.
    trainer: Trainer,
    /// Counts the actions, so that a timer or a slice can tell that it is out of date.
    epoch: u64,
}

impl Kept {
    /// The latest saved session, or else a new one.
    fn new(opening: &Opening) -> Self {
        let mut saver = Saver::default();
        let (session, error) = match saver.resume(opening) {
            Some(state) => (Session::new(opening.clone(), state), None),
            None => opening.begin(page::random_number()),
        };
        saver.skip(session.state());
        Self { session, saver, error, trainer: opening.trainer, epoch: 0 }
    }

    /// A machine that is not saved must stay, and only its undo steps can go.
    fn shelve(&mut self) -> bool {
        self.session.forget_history();
        self.session.run().is_none() && !self.saver.has_failed
    }
}

/// How machines are shown. None of it is undone or saved.
#[derive(Clone, Default)]
pub struct Display {
    pub theory: bool,
    pub ai_words: bool,
    pub measure: Measure,
    /// Said in place of the narration, until the next action.
    pub note: Option<String>,
    /// The choice that a hint points at.
    pub hinted: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Controls {
    kept: RwSignal<Kept>,
    pub display: RwSignal<Display>,
    pub words: Words,
}

impl Controls {
    pub fn for_link(link: &Link, default: Setup) -> Self {
        let mut settings = Settings::of(link);
        let controls = Self::for_opening(&Opening::read(default, &mut settings));
        let pace = settings.choice("pace").unwrap_or_default();
        app().show_link_errors(&settings.errors);
        if let Some(error) = controls.kept.with_untracked(|kept| kept.error.clone()) {
            app().show_error(controls.words.opening_error(&error));
        }
        controls.act(Action::SetPace(pace));
        controls
    }

    fn for_opening(opening: &Opening) -> Self {
        Self {
            kept: keep_recent(&opening.link().to_string(), || Kept::new(opening), Kept::shelve),
            display: keep("machine display", Display::default),
            words: Words { t: text(), setup: opening.setup },
        }
    }

    /// Goes to a saved machine. `stored` is its key and text, if it is in the browser's storage.
    pub fn open_saved(opening: &Opening, state: State, stored: Option<(String, String)>) {
        let controls = Self::for_opening(opening);
        controls.kept.update(|kept| stored.into_iter().for_each(|(key, json)| kept.saver.adopt(key, &json)));
        controls.act(Action::Open(Box::new(state)));
        app().go(opening.link());
    }

    pub fn with_session<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.kept.read().session)
    }

    pub fn with_scene<T>(self, read: impl FnOnce(Scene) -> T) -> T {
        self.with_session(|session| read(session.scene()))
    }

    /// Whether the theory is on view.
    pub fn shows_theory(self) -> bool {
        self.display.read().theory && !app().preferences().answers_hidden
    }

    /// The machine on view. It changes far less often than the scene, and searching it takes a while.
    pub fn machine(self) -> Memo<Machine> {
        memo(move || self.with_scene(|scene| scene.machine.clone()))
    }

    /// The theory for the machine on view, while that is shown.
    pub fn theory(self) -> Memo<Option<Theory>> {
        let machine = self.machine();
        memo(move || self.shows_theory().then(|| Theory::of(&machine.read())))
    }

    /// The state to hand on: any run is stopped, and a game that has ended is learned from.
    pub fn settled_state(self) -> State {
        self.act(Action::Stop);
        let mut state = self.kept.read_untracked().session.state().clone();
        state.learn();
        state
    }

    pub fn act(self, action: Action) {
        if self.display.read_untracked().note.is_some() {
            self.display.update(|display| (display.note, display.hinted) = (None, None));
        }
        let mut kept = self.kept.write();
        let Kept { session, saver, epoch, .. } = &mut *kept;
        session.apply(action);
        saver.save(session);
        *epoch += 1;
        let epoch = *epoch;
        if session.run().is_some() {
            work_on(self.kept, move |kept, slice| {
                if kept.epoch == epoch {
                    kept.session.work(&|| slice.has_time());
                    kept.saver.save(&mut kept.session);
                }
                kept.epoch == epoch && kept.session.run().is_some()
            });
        } else if let Some(pause) = session.pause() {
            schedule::after(pause, move || {
                if self.kept.try_read_untracked().is_some_and(|kept| kept.epoch == epoch) {
                    self.act(Action::Tick);
                }
            });
        }
    }

    pub fn trainer(self) -> Trainer {
        self.kept.read().trainer
    }

    pub fn set_trainer(self, trainer: Trainer) {
        self.kept.write().trainer = trainer;
    }

    pub fn set_pace(self, pace: Pace) {
        app().update_address(app().link().with_choice("pace", pace, Pace::default()));
        self.act(Action::SetPace(pace));
    }

    pub fn say(self, note: String, hinted: Option<usize>) {
        self.display.update(|display| (display.note, display.hinted) = (Some(note), hinted));
    }

    /// For a press on the table: whether it may be taken as a move. If it is not the person's turn
    /// the press moves things on instead, except that a stray tap never sweeps a finished game away.
    pub fn press_table(self, by_keyboard: bool) -> bool {
        let (awaits_human, phase, is_playing) = self
            .with_session(|session| (session.scene().awaits_human(), session.scene().phase, session.pause().is_some()));
        if !awaits_human && (by_keyboard || phase != Phase::Learned) {
            self.act(Action::Next);
        }
        awaits_human || is_playing && self.with_scene(|scene| scene.awaits_human())
    }
}
