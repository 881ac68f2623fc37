//! The views' handle on a session. It passes actions on, and then does what the session asks for:
//! a timer for the next step, slices of work for a run, and a save.

use leptos::prelude::*;
use nimlab_core::learning::{Machine, Trainer};
use nimlab_core::training::{Action, Opening, OpeningError, Pace, Phase, Scene, Session, Setup, State};

use super::saver::Saver;
use super::shown_box::Theory;
use super::words::Words;
use crate::context::{Focus, Model, Recent, Visit, use_model, use_visit};
use crate::platform::page;

/// What the machines' screens keep between visits.
#[derive(Default)]
pub struct MachinesModel {
    open: Recent<Opening, OpenMachine>,
    pub display: Display,
}

/// How machines are shown. None of it is undone or saved.
#[derive(Default)]
pub struct Display {
    pub theory: bool,
    pub ai_words: bool,
    pub total_wins: bool,
    /// Said in place of the narration, until the next action.
    pub note: Option<String>,
    /// The choice that a hint points at.
    pub hinted: Option<usize>,
}

struct OpenMachine {
    session: Session,
    saver: Saver,
    error: Option<OpeningError>,
    /// The one chosen in the "Train" dialog.
    trainer: Trainer,
    /// Counts the actions, so that a timer or a slice can tell that it is out of date.
    epoch: u64,
}

impl OpenMachine {
    /// The latest saved session, or else a new one.
    fn new(opening: &Opening, visit: Visit) -> Self {
        let mut saver = Saver::default();
        let (session, error) = match saver.resume(opening, visit) {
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

#[derive(Clone, Copy)]
pub struct Controls {
    machine: Model<OpenMachine>,
    pub all: Model<MachinesModel>,
    pub words: Words,
    visit: Visit,
}

impl Controls {
    /// For the set-up that the link makes of `default`.
    pub fn open(default: Setup) -> Self {
        let visit = use_visit();
        let (opening, pace) =
            visit.read_settings(|settings| (Opening::read(default, settings), settings.choice("pace")));
        let controls = Self::for_opening(&opening, use_model(), visit);
        if let Some(error) = &controls.machine.show().read_untracked().error {
            visit.notices.show_error(controls.words.opening_error(error));
        }
        controls.act(Action::SetPace(pace.unwrap_or_default()));
        controls
    }

    fn for_opening(opening: &Opening, all: Model<MachinesModel>, visit: Visit) -> Self {
        let machine = all.write().open.open(opening.clone(), || OpenMachine::new(opening, visit), OpenMachine::shelve);
        Self { machine, all, words: Words { t: visit.text, setup: opening.setup }, visit }
    }

    /// Goes to a saved machine. `stored` is its key and text, if it is in the browser's storage.
    pub fn open_saved(self, opening: &Opening, state: State, stored: Option<(String, String)>) {
        let controls = Self::for_opening(opening, self.all, self.visit);
        if let Some((key, json)) = stored {
            controls.machine.write().saver.adopt(key, &json);
        }
        controls.act(Action::Open(Box::new(state)));
        self.visit.go(opening.link(), Focus::Nothing);
    }

    pub fn with_session<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.machine.read().session)
    }

    pub fn with_scene<T>(self, read: impl FnOnce(Scene) -> T) -> T {
        self.with_session(|session| read(session.scene()))
    }

    /// Whether the theory is on view.
    pub fn shows_theory(self) -> bool {
        self.all.read().display.theory && !self.visit.answers_hidden
    }

    pub fn hinted(self) -> Option<usize> {
        self.all.read().display.hinted
    }

    /// The machine on view. It changes far less often than the scene, and searching it takes a while.
    pub fn machine(self) -> Memo<Machine> {
        Memo::new(move |_| self.with_scene(|scene| scene.machine.clone()))
    }

    /// The theory for the machine on view, while that is shown.
    pub fn theory(self) -> Memo<Option<Theory>> {
        let machine = self.machine();
        Memo::new(move |_| self.shows_theory().then(|| Theory::of(&machine.read())))
    }

    /// The state to hand on: any run is stopped, and a game that has ended is learned from.
    pub fn settled_state(self) -> State {
        self.act(Action::Stop);
        let mut state = self.machine.read_untracked().session.state().clone();
        state.learn();
        state
    }

    pub fn act(self, action: Action) {
        if self.all.read_untracked().display.note.is_some() {
            self.say(None, None);
        }
        let mut machine = self.machine.write();
        let OpenMachine { session, saver, epoch, .. } = &mut *machine;
        session.apply(action);
        saver.save(session, self.visit);
        *epoch += 1;
        let epoch = *epoch;
        if session.run().is_some() {
            self.machine.work(move |machine, slice| {
                if machine.epoch == epoch {
                    machine.session.work(&|| slice.has_time());
                    machine.saver.save(&mut machine.session, self.visit);
                }
                machine.epoch == epoch && machine.session.run().is_some()
            });
        } else if let Some(pause) = session.pause() {
            let is_current = move || self.machine.update_untracked(|machine| machine.epoch) == Some(epoch);
            set_timeout(move || _ = is_current().then(|| self.act(Action::Tick)), pause);
        }
    }

    pub fn trainer(self) -> Trainer {
        self.machine.read().trainer
    }

    pub fn set_trainer(self, trainer: Trainer) {
        self.machine.write().trainer = trainer;
    }

    pub fn set_pace(self, pace: Pace) {
        self.visit.update_address(self.visit.link().with_choice("pace", pace, Pace::default()));
        self.act(Action::SetPace(pace));
    }

    pub fn say(self, note: impl Into<Option<String>>, hinted: Option<usize>) {
        let display = &mut self.all.write().display;
        (display.note, display.hinted) = (note.into(), hinted);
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
