//! The controls that choose a game, a learning rule and a trainer, for the screens that need them.

mod form;

pub use form::setup_form;

use super::app::text;
use super::view::{Source, View};
use super::widgets::choice;
use crate::machine::Words;
use nimlab_core::learning::Trainer;
use nimlab_core::links::Named;
use nimlab_core::theory::Convention;
use nimlab_core::training::Setup;

/// Cups or Hexapawn. `choose` gets the default set-up of the other game.
pub fn game_choice(current: impl Source<Setup> + Copy, choose: impl Fn(Setup) + Copy + Send + Sync + 'static) -> View {
    let t = text();
    let game = move || current().default_of_game();
    let games = [(Setup::cups(), t.shell.cups()), (Setup::hexapawn(), t.shell.hexapawn())];
    choice(t.machine.game(), &games, game, move |chosen| {
        if chosen != game() {
            choose(chosen);
        }
    })
}

pub fn trainer_choice(
    current: impl Source<Trainer> + Clone,
    choose: impl Fn(Trainer) + Clone + Send + Sync + 'static,
) -> View {
    let named = |&(trainer, _): &(Trainer, _)| (trainer, Words::trainer_name(trainer, text()));
    choice(text().machine.train_against(), &Trainer::NAMES.iter().map(named).collect::<Vec<_>>(), current, choose)
}

/// Whether the last piece of a game of Nim wins or loses.
pub fn ending_choice(
    current: impl Source<Convention> + Clone,
    choose: impl Fn(Convention) + Clone + Send + Sync + 'static,
) -> View {
    let t = text().solver;
    choice(t.ending(), &[(Convention::Normal, t.normal()), (Convention::Misere, t.misere())], current, choose)
}
