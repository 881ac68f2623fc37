//! The Class screen's state: which teams are on show, and how far their merge has been shown.

use std::sync::Arc;

use super::failures::Failures;
use super::removals::Removals;
use super::simulation::simulate_round;
use super::{ClassList, Cohort, Failure, HandIn, Intake, Merge, Merging, Receipt, Team};
use crate::learning::Seed;
use crate::links::{Link, Screen, Settings};
use crate::store::{Document, Notice, Store};
use crate::training::Setup;

const LIST_KEY: &str = "class";
const REMOVALS_KEY: &str = "class-removed";
const FAILURES_KEY: &str = "class-failed";

#[derive(Clone, Default, PartialEq)]
struct Teams {
    list: ClassList,
    removals: Removals,
    failures: Failures,
}

#[derive(Default)]
pub struct Classroom {
    real: Teams,
    /// Stands in for the real list during a rehearsal, and is never saved.
    simulated: Option<Teams>,
    /// `None` shows the largest.
    chosen: Option<Cohort>,
    receipt: Option<Receipt>,
    merging: Option<Merging>,
    revision: usize,
    is_loaded: bool,
}

impl Classroom {
    /// The cohort that a link chooses, and whether it asks for a simulated class.
    pub fn read(settings: &mut Settings) -> (Option<Cohort>, bool) {
        (Cohort::read(settings), settings.choice("simulate").unwrap_or(false))
    }

    pub fn link(&self) -> Link {
        self.chosen.map_or(Link::to(Screen::Class), Cohort::link).with_choice("simulate", self.is_simulated(), false)
    }

    /// What the saved list's teams of a cohort would merge to. It leaves the store as it is.
    pub fn saved_merge(store: &Store, cohort: Cohort) -> Option<Merge> {
        let list = ClassList::parse(&store.get(LIST_KEY)?).ok()?;
        Merge::of(&list.teams(cohort).map(|team| team.hand_in.clone()).collect::<Vec<_>>())
    }

    pub fn real_list(&self) -> &ClassList {
        &self.real.list
    }

    pub fn list(&self) -> &ClassList {
        &self.in_use().list
    }

    fn in_use(&self) -> &Teams {
        self.simulated.as_ref().unwrap_or(&self.real)
    }

    pub fn is_simulated(&self) -> bool {
        self.simulated.is_some()
    }

    pub fn chosen(&self) -> Option<Cohort> {
        self.chosen
    }

    /// The one on show.
    pub fn cohort(&self) -> Cohort {
        self.chosen.or_else(|| self.list().largest_cohort()).unwrap_or(Cohort::Playing(Setup::cups()))
    }

    pub fn setup(&self) -> Setup {
        self.cohort().setup()
    }

    /// Those of the cohort on show.
    pub fn teams(&self) -> impl Iterator<Item = &Team> {
        self.list().teams(self.cohort())
    }

    pub fn failures(&self) -> &[Failure] {
        self.real.failures.all()
    }

    /// That one, or else all.
    pub fn dismiss(&mut self, failure: Option<&Failure>) {
        self.real.failures.dismiss(failure);
    }

    pub fn hand_ins(&self) -> Vec<Arc<HandIn>> {
        self.teams().map(|team| team.hand_in.clone()).collect()
    }

    pub fn receipt(&self) -> Option<&Receipt> {
        self.receipt.as_ref()
    }

    /// How many teams [`Self::undo_removal`] would bring back.
    pub fn just_removed(&self) -> usize {
        self.in_use().removals.teams_in_latest()
    }

    pub fn merging(&self) -> Option<&Merging> {
        self.merging.as_ref()
    }

    pub fn merging_mut(&mut self) -> Option<&mut Merging> {
        self.merging.as_mut()
    }

    /// Changes whenever the teams on show do, except for a name being edited.
    pub fn revision(&self) -> usize {
        self.revision
    }

    fn in_use_mut(&mut self) -> &mut Teams {
        self.simulated.as_mut().unwrap_or(&mut self.real)
    }

    fn begin_change(&mut self) {
        (self.receipt, self.merging) = (None, None);
        self.revision = self.revision.wrapping_add(1);
    }

    pub fn choose(&mut self, cohort: Option<Cohort>) {
        let before = self.cohort();
        self.chosen = cohort;
        if self.cohort() != before {
            self.begin_change();
        }
    }

    /// Takes up the saved list.
    pub fn load(&mut self, store: &mut Store) -> Option<Notice> {
        let before = self.real.clone();
        self.is_loaded = true;
        store.load(REMOVALS_KEY, &mut self.real.removals);
        store.load(FAILURES_KEY, &mut self.real.failures);
        let notice = store.load(LIST_KEY, &mut self.real.list);
        if self.real != before {
            self.begin_change();
        }
        // The list shows by itself what another tab has added.
        notice.filter(|&notice| notice == Notice::SetAside)
    }

    /// Applies the change to the latest saved list, so that two tabs never undo each other's work.
    pub fn edit(&mut self, store: &mut Store, change: impl FnOnce(&mut Self)) -> Option<Notice> {
        let is_behind =
            !self.is_loaded || [LIST_KEY, REMOVALS_KEY, FAILURES_KEY].iter().any(|key| store.is_unread(key));
        let notice = is_behind.then(|| self.load(store));
        let before = self.real.clone();
        change(self);
        if self.real.list != before.list {
            store.save(LIST_KEY, &self.real.list);
        }
        if self.real.removals != before.removals {
            store.save(REMOVALS_KEY, &self.real.removals);
        }
        if self.real.failures != before.failures {
            store.save(FAILURES_KEY, &self.real.failures);
        }
        notice.flatten()
    }

    /// From then on, the cohort on show stays until another is chosen.
    pub fn take_in(&mut self, read: ClassList, receipt: Receipt) {
        self.begin_change();
        self.real.list.admit_all(read);
        self.chosen = self.chosen.or(self.real.list.largest_cohort());
        self.real.failures.update(&receipt.arrivals, &receipt.failures);
        self.receipt = Some(receipt);
    }

    /// Names the teams of the table that was read last by another of its columns, or by none.
    pub fn take_names_from(&mut self, column: Option<usize>) {
        let Some(columns) = self.receipt.as_mut().and_then(|receipt| receipt.columns.as_mut()) else { return };
        columns.chosen = column;
        // Backwards, so that a team's first row names it.
        for (hand_in, cells) in columns.rows.iter().rev() {
            self.real.list.rename(hand_in, column.and_then(|column| cells.get(column)).map_or("", String::as_str));
        }
        self.revision = self.revision.wrapping_add(1);
    }

    pub fn rename(&mut self, hand_in: &HandIn, name: &str) {
        self.in_use_mut().list.rename(hand_in, name);
    }

    /// Removes the team with this code, or else all that are on show.
    pub fn remove(&mut self, code: Option<&str>) {
        self.begin_change();
        let cohort = self.cohort();
        let gone = self
            .in_use_mut()
            .list
            .remove(&|team| team.hand_in.cohort() == cohort && code.is_none_or(|code| team.code == code));
        self.in_use_mut().removals.push(gone);
        let any_left = self.list().teams(cohort).next().is_some();
        self.chosen = (any_left || cohort.lesson().is_some()).then_some(cohort);
    }

    pub fn undo_removal(&mut self) {
        let gone = self.in_use_mut().removals.pop();
        self.begin_change();
        self.chosen = gone.first().map(|(_, team)| team.hand_in.cohort()).or(self.chosen);
        self.in_use_mut().list.restore(gone);
    }

    /// Adds a round of simulated teams. If a simulated class has been merged, they start from its machine.
    pub fn simulate(&mut self, seed: Seed, name: &dyn Fn(usize) -> String) {
        let cohort = self.cohort();
        let merged = self.merging.take().filter(|_| self.is_simulated());
        let start = merged.map_or_else(|| cohort.setup().new_machine(), |merging| merging.merge.machine);
        self.begin_change();
        let list = &mut self.simulated.get_or_insert_default().list;
        let earlier = list.teams(cohort).count();
        for (index, hand_in) in simulate_round(cohort, &start, seed).into_iter().enumerate() {
            list.admit(Team::new(hand_in, &name(earlier + index + 1)));
        }
    }

    pub fn end_simulation(&mut self) {
        if self.simulated.take().is_some() {
            self.begin_change();
        }
    }

    /// Does nothing where [`Merge::of`] gives none.
    pub fn merge(&mut self) {
        self.merging = Merge::of(&self.hand_ins()).map(|merge| Merging { merge, shown: 0, is_judged: false });
    }

    /// From the verdict to the merge, and from there to the codes.
    pub fn step_back(&mut self) {
        self.merging = self
            .merging
            .take()
            .filter(|merging| merging.is_judged)
            .map(|merging| Merging { is_judged: false, ..merging });
    }

    pub fn leave_merge(&mut self) {
        self.merging = None;
    }
}

impl Document for ClassList {
    fn to_text(&self) -> String {
        self.to_text()
    }

    fn reread(&self, text: &str) -> Option<Self> {
        Self::parse(text).ok()
    }

    fn rescue(&self, text: &str) -> Option<Self> {
        Intake::new(text.to_owned(), self.clone()).map(|intake| intake.finish(None).0)
    }

    fn join(&mut self, unsaved: Self) {
        self.admit_all(unsaved);
    }
}
