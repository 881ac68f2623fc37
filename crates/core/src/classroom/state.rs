//! The Class screen's state: which teams are on show, and how far their merge has been shown.

use std::sync::Arc;

use super::simulation::simulate_round;
use super::{ClassList, HandIn, Merge, Receipt, Team};
use crate::learning::Seed;
use crate::links::{Link, Named, Screen, Settings};
use crate::training::Setup;

#[derive(Clone, Debug, PartialEq)]
pub struct Merging {
    pub merge: Merge,
    /// How many of the removed beads have been shown coming out.
    pub shown: usize,
    /// Whether the class has asked if the machine is perfect.
    pub is_judged: bool,
}

impl Merging {
    /// However many beads come out, showing it takes no more steps than this.
    const MOST_STEPS: usize = 20;

    pub fn is_under_way(&self) -> bool {
        self.shown < self.merge.removed.len()
    }

    pub fn step(&mut self) {
        let all = self.merge.removed.len();
        self.shown = all.min(self.shown + all.div_ceil(Self::MOST_STEPS));
    }

    pub fn skip_to_end(&mut self) {
        self.shown = self.merge.removed.len();
    }

    pub fn judge(&mut self) {
        self.skip_to_end();
        self.is_judged = true;
    }
}

#[derive(Default)]
pub struct Classroom {
    real: ClassList,
    /// Stands in for the real list during a rehearsal, and is never saved.
    simulated: Option<ClassList>,
    /// `None` shows the set-up of the most teams.
    chosen: Option<Setup>,
    receipt: Option<Receipt>,
    /// The teams that were removed last, with their places.
    gone: Vec<(usize, Team)>,
    merging: Option<Merging>,
    revision: usize,
}

impl Classroom {
    /// The set-up that a link chooses, and whether it asks for a simulated class.
    pub fn read(settings: &mut Settings) -> (Option<Setup>, bool) {
        (Setup::read_game(settings).map(|game| game.read(settings)), settings.choice("simulate").unwrap_or(false))
    }

    pub fn link(&self) -> Link {
        let link = Link::to(Screen::Class);
        let link = self.chosen.map_or(link.clone(), |setup| setup.write(link.with("game", setup.screen().name())));
        link.with_choice("simulate", self.is_simulated(), false)
    }

    pub fn real_list(&self) -> &ClassList {
        &self.real
    }

    pub fn list(&self) -> &ClassList {
        self.simulated.as_ref().unwrap_or(&self.real)
    }

    pub fn is_simulated(&self) -> bool {
        self.simulated.is_some()
    }

    pub fn chosen(&self) -> Option<Setup> {
        self.chosen
    }

    pub fn setup(&self) -> Setup {
        self.chosen.or_else(|| self.list().usual_setup()).unwrap_or_else(Setup::cups)
    }

    /// Those of the set-up on show.
    pub fn teams(&self) -> impl Iterator<Item = &Team> {
        self.list().teams(self.setup())
    }

    pub fn hand_ins(&self) -> Vec<Arc<HandIn>> {
        self.teams().map(|team| team.hand_in.clone()).collect()
    }

    pub fn receipt(&self) -> Option<&Receipt> {
        self.receipt.as_ref()
    }

    /// How many teams [`Self::undo_removal`] would bring back.
    pub fn just_removed(&self) -> usize {
        self.gone.len()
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

    fn list_mut(&mut self) -> &mut ClassList {
        self.simulated.as_mut().unwrap_or(&mut self.real)
    }

    fn begin_change(&mut self) {
        (self.receipt, self.merging) = (None, None);
        self.gone.clear();
        self.revision = self.revision.wrapping_add(1);
    }

    pub fn choose(&mut self, setup: Option<Setup>) {
        let before = self.setup();
        self.chosen = setup;
        if self.setup() != before {
            self.begin_change();
        }
    }

    /// Swaps in the list that another tab or an earlier visit saved.
    pub fn resume(&mut self, saved: ClassList) {
        self.begin_change();
        self.real = saved;
    }

    /// From then on, the set-up on show stays until another is chosen.
    pub fn take_in(&mut self, read: ClassList, receipt: Receipt) {
        self.begin_change();
        self.real.admit_all(read);
        self.chosen = self.chosen.or(self.real.usual_setup());
        self.receipt = Some(receipt);
    }

    pub fn rename(&mut self, code: &str, name: &str) {
        self.list_mut().rename(code, name);
    }

    /// Removes the team with this code, or else all that are on show.
    pub fn remove(&mut self, code: Option<&str>) {
        self.begin_change();
        let setup = self.setup();
        self.gone =
            self.list_mut().remove(&|team| team.hand_in.setup == setup && code.is_none_or(|code| team.code == code));
        let any_left = self.list().teams(setup).next().is_some();
        self.chosen = any_left.then_some(setup);
    }

    pub fn undo_removal(&mut self) {
        let gone = std::mem::take(&mut self.gone);
        self.begin_change();
        self.chosen = gone.first().map(|(_, team)| team.hand_in.setup).or(self.chosen);
        self.list_mut().restore(gone);
    }

    /// Adds a round of simulated teams. If a simulated class has been merged, they start from its machine.
    pub fn simulate(&mut self, seed: Seed, name: &dyn Fn(usize) -> String) {
        let setup = self.setup();
        let merged = self.merging.take().filter(|_| self.is_simulated());
        let start = merged.map_or_else(|| setup.new_machine(), |merging| merging.merge.machine);
        self.begin_change();
        let list = self.simulated.get_or_insert_default();
        let earlier = list.teams(setup).count();
        for (index, hand_in) in simulate_round(setup, &start, seed).into_iter().enumerate() {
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
