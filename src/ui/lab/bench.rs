//! Keeps the lab between visits, and runs it in slices while its screen is open.

use leptos::prelude::*;

use crate::platform::page;
use crate::report::lab::words;
use crate::ui::app::{app, text};
use crate::ui::kept::keep;
use crate::ui::view::memo;
use crate::ui::work::work_on;
use nimlab_core::lab::{Lab, LabStatus, Plan};
use nimlab_core::links::Link;

#[derive(Clone, Copy)]
pub struct Bench {
    pub lab: RwSignal<Lab>,
    /// The lab's plan, for what need not follow every result.
    pub plan: Memo<Plan>,
    /// Whether a slice is on its way. It goes with the screen, and the work then waits.
    at_work: StoredValue<bool>,
}

impl Bench {
    pub fn open(link: &Link) -> Self {
        let (plan, errors) = Plan::read(link, &new_seed());
        errors.iter().for_each(|error| app().show_error(words::error(error, text())));
        // With the seed in the address, a reload or a shared link gives these very numbers.
        app().update_address(link.clone().with("seed", &plan.seed));
        let lab = keep("lab", || Lab::new(plan.clone()));
        if *lab.read_untracked().plan() != plan {
            lab.set(Lab::new(plan));
        }
        let bench = Self { lab, plan: memo(move || lab.read().plan().clone()), at_work: StoredValue::new(false) };
        bench.work();
        bench
    }

    /// Starts afresh, if this makes any difference to the plan.
    pub fn change(self, change: &dyn Fn(&mut Plan)) {
        let mut plan = self.plan.get_untracked();
        change(&mut plan);
        if plan != self.plan.get_untracked() {
            app().update_address(plan.link());
            app().visit.notices.close_error();
            self.lab.set(Lab::new(plan));
            self.work();
        }
    }

    pub fn press_main_button(self) {
        let status = self.lab.read_untracked().status();
        match status {
            LabStatus::Finished => self.change(&|plan| plan.seed = new_seed()),
            _ => self.lab.write().set_stopped(status == LabStatus::Running),
        }
        self.work();
    }

    fn work(self) {
        if self.at_work.get_value() {
            return;
        }
        self.at_work.set_value(true);
        work_on(self.lab, move |lab, slice| {
            if self.at_work.is_disposed() {
                return false;
            }
            while lab.status() == LabStatus::Running && slice.has_time() {
                lab.advance();
            }
            let goes_on = lab.status() == LabStatus::Running;
            self.at_work.set_value(goes_on);
            goes_on
        });
    }
}

/// Short enough to copy from a projector.
fn new_seed() -> String {
    (100_000 + page::random_number() % 900_000).to_string()
}
