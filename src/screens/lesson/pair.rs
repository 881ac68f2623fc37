//! A pair's progress, kept in the store as it changes.

use leptos::prelude::*;
use nimlab_core::lessons::{Feat, Lesson, Place, Progress, Record, Step};
use nimlab_core::store::Notice;
use nimlab_core::training::{OpeningError, save};

use crate::context::{Focus, Model, Visit, use_visit};
use crate::machine::Words;
use crate::platform::page;

#[derive(Clone, Copy)]
pub struct Pair {
    pub lesson: Lesson,
    /// Of the step on show.
    pub index: usize,
    pub progress: Model<Progress>,
    visit: Visit,
}

impl Pair {
    pub fn open(Place { lesson, step, .. }: Place) -> Self {
        let (visit, mut progress) = (use_visit(), Progress::new(lesson, page::random_number()));
        let notice = visit.store.write().load(&progress.key(), &mut progress);
        let index = step.unwrap_or(progress.step);
        let pair = Self { lesson, index, progress: Model::new(progress).show(), visit };
        pair.tell(notice);
        pair.edit(|progress| progress.step = index);
        pair.receive_class_machine();
        visit.update_address(Place::of_pupils(lesson, index).link());
        pair
    }

    fn receive_class_machine(self) {
        let link = self.visit.link();
        let Some((packed, setup)) = link.get("machine").zip(self.lesson.setup()) else { return };
        let packed = packed.replace(char::is_whitespace, "");
        match save::unpack(&packed, setup) {
            Ok(_) => self.edit(|progress| progress.class_machine = packed),
            Err(error) => {
                let words = Words { t: self.visit.text, setup };
                self.visit.notices.show_error(words.opening_error(&OpeningError::Machine(error)));
            }
        }
    }

    fn tell(self, notice: Option<Notice>) {
        if notice == Some(Notice::SetAside) {
            self.visit.notices.show_error(self.visit.text.lesson.set_aside());
        }
    }

    /// Applies the change to the latest saved progress, so that two tabs never undo each other's work.
    pub fn edit(self, change: impl FnOnce(&mut Progress)) {
        let (mut progress, mut store) = (self.progress.write(), self.visit.store.write());
        let key = progress.key();
        self.tell(store.catch_up(&key, &mut *progress));
        change(&mut progress);
        store.save(&key, &*progress);
    }

    pub fn step(self) -> &'static Step {
        &self.lesson.steps()[self.index]
    }

    pub fn record(self) -> Record {
        self.progress.read().record(self.index)
    }

    pub fn is_done(self) -> bool {
        self.progress.read().is_done(self.index)
    }

    pub fn achieve(self, feat: Feat) {
        self.edit(|progress| progress.achieve(self.index, feat));
    }

    pub fn is_at_end(self) -> bool {
        self.index + 1 == self.lesson.steps().len()
    }

    pub fn go_to(self, index: usize) {
        self.visit.go(Place::of_pupils(self.lesson, index).link(), Focus::Screen);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    /// For the next pair on this device. The old machine stays among the saved ones.
    pub fn start_again(self) {
        self.edit(|progress| *progress = Progress::new(self.lesson, page::random_number()));
        self.go_to(0);
    }
}
