//! The [`Classroom`] as the screen's parts share it, kept in step with the address and the saved list.

use leptos::prelude::*;

use crate::platform::{page, storage};
use crate::ui::app::{app, text};
use crate::ui::element;
use crate::ui::kept::keep;
use crate::ui::schedule;
use crate::ui::view::memo;
use nimlab_core::classroom::{ClassList, Classroom, Intake, MOST_MEGABYTES};
use nimlab_core::learning::Seed;
use nimlab_core::links::{Link, Screen, Settings};

const KEY: &str = "class";

#[derive(Clone, Copy)]
pub struct Desk {
    pub classroom: RwSignal<Classroom>,
    /// What has been typed but not added.
    pub draft: RwSignal<String>,
    pub is_reading: RwSignal<bool>,
    /// What this tab last knew the storage to hold.
    stored: RwSignal<Option<String>>,
    /// The saved list is unreadable and there was no room to set it aside, so it must stay.
    must_not_save: RwSignal<bool>,
    /// The screen's own, and gone with it.
    revision: Memo<usize>,
}

impl Desk {
    pub fn open(link: &Link) -> Self {
        let classroom = keep(KEY, Classroom::default);
        let desk = Self {
            classroom,
            draft: keep("class draft", String::new),
            is_reading: keep("class reading", || false),
            stored: keep("class stored", || None),
            must_not_save: keep("class unsaved", || false),
            revision: memo(move || classroom.with(Classroom::revision)),
        };
        if app().resumes_saves() {
            desk.catch_up();
        }
        let mut settings = Settings::of(link);
        let (setup, simulated) = Classroom::read(&mut settings);
        app().show_link_errors(&settings.errors);
        classroom.update(|classroom| {
            if !simulated {
                classroom.end_simulation();
            }
            classroom.choose(setup);
            if simulated && (!classroom.is_simulated() || classroom.teams().next().is_none()) {
                simulate(classroom, settings.text("seed").map(Seed::from_text));
            }
        });
        desk
    }

    /// Looks at the classroom, and again only when the teams on show have changed.
    pub fn with_teams<T>(self, look: impl FnOnce(&Classroom) -> T) -> T {
        // A memo that is tracked but never read would not be kept up to date.
        self.revision.get();
        self.classroom.with_untracked(look)
    }

    /// Applies the change to the latest saved list, so that two tabs never undo each other's work.
    pub fn edit(self, change: &mut dyn FnMut(&mut Classroom)) {
        self.catch_up();
        let saved_form = move || self.classroom.with_untracked(|classroom| classroom.real_list().to_text());
        let before = saved_form();
        self.classroom.update(change);
        let after = saved_form();
        if after != before && !self.must_not_save.get_untracked() {
            let _ = app().save(KEY, &after);
            self.stored.set(storage::get(KEY));
        }
        let link = app().with_preferences(self.classroom.with_untracked(Classroom::link));
        if app().screen() == Screen::Class && link != app().link() {
            app().update_address(link);
        }
    }

    /// For a change that takes the pressed button away.
    pub fn edit_and_focus(self, selector: &str, change: &mut dyn FnMut(&mut Classroom)) {
        self.edit(change);
        element::focus_soon(selector);
    }

    fn catch_up(self) {
        let stored = storage::get(KEY);
        if stored != self.stored.get_untracked() {
            self.must_not_save.set(false);
            let list = stored.as_deref().map(|saved| ClassList::parse(saved).unwrap_or_else(|_| self.rescue(saved)));
            self.classroom.update(|classroom| classroom.resume(list.unwrap_or_default()));
            self.stored.set(stored);
        }
    }

    /// Sets an unreadable list aside, and gives whichever teams can still be made out in it.
    fn rescue(self, saved: &str) -> ClassList {
        let aside = format!("unreadable:{KEY}:{}", Seed::from_text(saved).0);
        self.must_not_save.set(app().save(&aside, saved).is_err());
        app().show_error(text().class.set_aside().to_owned());
        Intake::new(saved.to_owned(), ClassList::default()).map(|intake| intake.finish(None).0).unwrap_or_default()
    }

    /// Adds the codes in a text. A draft is cleared if it held any, and otherwise left to be corrected.
    pub fn take_in(self, given: String) {
        if self.is_reading.get_untracked() {
            return;
        }
        self.catch_up();
        let draft = Some(self.draft.get_untracked()).filter(|draft| *draft == given);
        let mut intake = Intake::new(given, self.classroom.with_untracked(|classroom| classroom.real_list().clone()));
        if intake.is_none() {
            return app().show_error(text().class.too_long(MOST_MEGABYTES));
        }
        self.is_reading.set(true);
        schedule::in_slices(move |slice| {
            // Reading the clock takes longer than reading a line.
            while intake.as_mut().is_some_and(|intake| (0..16).all(|_| intake.advance())) {
                if !slice.has_time() {
                    return true;
                }
            }
            self.edit(&mut |classroom| {
                let Some((list, receipt)) = intake.take().map(|intake| intake.finish(classroom.chosen())) else {
                    return;
                };
                if receipt.has_codes() && draft == Some(self.draft.get_untracked()) {
                    self.draft.set(String::new());
                }
                classroom.take_in(list, receipt);
            });
            self.is_reading.set(false);
            false
        });
    }
}

pub fn simulate(classroom: &mut Classroom, seed: Option<Seed>) {
    classroom
        .simulate(seed.unwrap_or_else(|| Seed(page::random_number())), &|number| text().class.simulated_pair(number));
}
