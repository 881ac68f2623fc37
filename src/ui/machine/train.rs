//! The fast-forward dialog.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::Controls;
use crate::context::link_error::ask_for;
use crate::ui::app::app;
use crate::ui::setup::trainer_choice;
use crate::ui::view::{group, html};
use crate::ui::widgets::{Field, button, note, row};
use nimlab_core::learning::Trainer;
use nimlab_core::links::{Allowed, parse_whole};
use nimlab_core::training::{Action, MOST_GAMES_IN_A_RUN};

const GAMES: RangeInclusive<u64> = 1..=MOST_GAMES_IN_A_RUN;

pub fn open(controls: Controls) {
    let t = controls.words.t;
    let trainer = move || controls.trainer();
    let train = move |games| {
        app().close_dialog();
        controls.act(Action::Train { games, trainer: untrack(trainer) });
    };
    app().open_dialog(t.machine.train_title(), move || {
        let about = move || match trainer() {
            Trainer::Random => t.machine.about_random(),
            Trainer::Perfect => t.machine.about_perfect(),
            Trainer::Coach => t.machine.about_coach(),
            Trainer::Machine => t.machine.about_machine(),
        };
        let preset = |games| button(t.machine.train_games(games), move || train(games)).class("primary");
        let (typed, error) = (RwSignal::new(String::new()), RwSignal::new(None));
        let train_typed = move || match parse_whole(&typed.get_untracked()).filter(|games| GAMES.contains(games)) {
            Some(games) => train(games),
            None => error.set(Some(ask_for(&Allowed::Range(GAMES), t))),
        };
        let other = Field::bound(t.machine.train_other(), typed).error(move || error.get());
        let other = other.placeholder(&t.number(1_000)).on_enter(train_typed).numeric(true).view();
        group()
            .child(trainer_choice(trainer, move |other| controls.set_trainer(other)))
            .child(note(about))
            .child(row().children([1, 10, 100].map(preset)))
            .child(html::div().class("field-and-button").child(other).child(button(t.machine.train(), train_typed)))
    });
}
