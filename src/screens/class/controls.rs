//! The [`Classroom`] as the screen's parts share it, kept in step with the address and the saved list.

use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nimlab_core::classroom::{ClassList, Classroom, Intake, MOST_MEGABYTES};
use nimlab_core::learning::Seed;

use crate::context::{Model, Visit, use_model, use_visit};
use crate::platform::{page, schedule, storage};

const KEY: &str = "class";

/// What the screen keeps between visits.
#[derive(Default)]
pub struct ClassModel {
    classroom: Classroom,
    /// What has been typed but not added.
    draft: String,
    is_reading: bool,
    /// What this tab last knew the storage to hold.
    stored: Option<String>,
    /// The saved list is unreadable and there was no room to set it aside, so it must stay.
    must_not_save: bool,
}

#[derive(Clone, Copy)]
pub struct Controls {
    model: Model<ClassModel>,
    revision: Memo<usize>,
    /// Where codes are typed.
    pub field: NodeRef<html::Textarea>,
    visit: Visit,
}

impl Controls {
    pub fn open() -> Self {
        let (visit, model) = (use_visit(), use_model::<ClassModel>());
        let revision = Memo::new(move |_| model.read().classroom.revision());
        let controls = Self { model, revision, field: NodeRef::new(), visit };
        if visit.resumes_saves {
            controls.catch_up();
        }
        let (setup, simulated) = visit.read_settings(Classroom::read);
        let classroom = &mut model.write().classroom;
        if !simulated {
            classroom.end_simulation();
        }
        classroom.choose(setup);
        if simulated && (!classroom.is_simulated() || classroom.teams().next().is_none()) {
            controls.simulate(classroom, visit.link().get("seed").map(Seed::from_text));
        }
        let link = Memo::new(move |_| controls.with(Classroom::link));
        Effect::watch(move || link.get(), move |link, _, _| visit.update_address(link.clone()), false);
        controls
    }

    pub fn with<T>(self, look: impl FnOnce(&Classroom) -> T) -> T {
        look(&self.model.read().classroom)
    }

    /// Looks at the classroom, and again only when the teams on show have changed.
    pub fn with_teams<T>(self, look: impl FnOnce(&Classroom) -> T) -> T {
        // A memo that is tracked but never read would not be kept up to date.
        self.revision.get();
        look(&self.model.read_untracked().classroom)
    }

    /// Whatever shows made-up teams says so.
    pub fn title(self, title: &'static str) -> Signal<String> {
        let t = self.visit.text.class;
        Signal::derive(
            move || if self.with_teams(Classroom::is_simulated) { t.simulated(title) } else { title.to_owned() },
        )
    }

    pub fn draft(self) -> String {
        self.model.read().draft.clone()
    }

    pub fn set_draft(self, draft: String) {
        self.model.write().draft = draft;
    }

    pub fn is_reading(self) -> bool {
        self.model.read().is_reading
    }

    /// Applies the change to the latest saved list, so that two tabs never undo each other's work.
    pub fn edit(self, change: impl FnOnce(&mut Classroom)) {
        self.catch_up();
        let mut model = self.model.write();
        let before = model.classroom.real_list().to_text();
        change(&mut model.classroom);
        let after = model.classroom.real_list().to_text();
        if after != before && !model.must_not_save {
            let _ = self.visit.notices.save(KEY, &after);
            model.stored = storage::get(KEY);
        }
    }

    pub fn simulate(self, classroom: &mut Classroom, seed: Option<Seed>) {
        let seed = seed.unwrap_or_else(|| Seed(page::random_number()));
        classroom.simulate(seed, &|number| self.visit.text.class.simulated_pair(number));
    }

    fn catch_up(self) {
        let (stored, mut model) = (storage::get(KEY), self.model.write());
        if stored != model.stored {
            model.must_not_save = false;
            let list = stored
                .as_deref()
                .map(|saved| ClassList::parse(saved).unwrap_or_else(|_| self.rescue(saved, &mut model)));
            model.classroom.resume(list.unwrap_or_default());
            model.stored = stored;
        }
    }

    /// Sets an unreadable list aside, and gives whichever teams can still be made out in it.
    fn rescue(self, saved: &str, model: &mut ClassModel) -> ClassList {
        let aside = format!("unreadable:{KEY}:{}", Seed::from_text(saved).0);
        model.must_not_save = self.visit.notices.save(&aside, saved).is_err();
        self.visit.notices.show_error(self.visit.text.class.set_aside());
        Intake::new(saved.to_owned(), ClassList::default()).map(|intake| intake.finish(None).0).unwrap_or_default()
    }

    /// Adds the codes in a text. A draft is cleared if it held any, and otherwise left to be corrected.
    pub fn take_in(self, given: String) {
        if self.is_reading() {
            return;
        }
        self.catch_up();
        let draft = Some(self.draft()).filter(|draft| *draft == given);
        let Some(mut intake) = Intake::new(given, self.with(|classroom| classroom.real_list().clone())) else {
            return self.visit.notices.show_error(self.visit.text.class.too_long(MOST_MEGABYTES));
        };
        self.model.write().is_reading = true;
        spawn_local(async move {
            // Reading the clock takes longer than reading a line.
            schedule::in_slices(|| (0..16).all(|_| intake.advance())).await;
            let (list, receipt) = intake.finish(self.with(Classroom::chosen));
            if receipt.has_codes() && draft == Some(self.draft()) {
                self.set_draft(String::new());
            }
            self.edit(|classroom| classroom.take_in(list, receipt));
            self.model.write().is_reading = false;
        });
    }
}
