//! The fast-forward dialog.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::Controls;
use crate::activity::link::{Allowed, Named, parse_whole};
use crate::activity::training::{Action, MOST_GAMES_IN_A_RUN};
use crate::learning::Trainer;
use crate::report::link_error::describe_allowed;
use crate::report::training::Words;
use crate::ui::app::app;
use crate::ui::view::{group, html};
use crate::ui::widgets::{Field, button, choice, note};

const GAMES: RangeInclusive<u64> = 1..=MOST_GAMES_IN_A_RUN;

pub fn open(controls: Controls) {
    let t = controls.words.t;
    let opening = controls.with_session(|session| session.opening().clone());
    let trainer = app().keep(&opening.link().to_string().replacen('#', "trainer", 1), || opening.trainer);
    let train = move |games| {
        app().close_dialog();
        controls.act(Action::Train { games, trainer: trainer.get_untracked() });
    };
    app().open_dialog(t.machine.train_title(), move || {
        let trainers: Vec<(Trainer, &str)> =
            Trainer::NAMES.iter().map(|&(trainer, _)| (trainer, Words::trainer_name(trainer, t))).collect();
        let about = move || match trainer.get() {
            Trainer::Random => t.machine.about_random(),
            Trainer::Perfect => t.machine.about_perfect(),
            Trainer::Coach => t.machine.about_coach(),
            Trainer::Machine => t.machine.about_machine(),
        };
        let preset = |games| button(t.machine.train_games(games), move || train(games)).class("primary");

        let (typed, error) = (RwSignal::new(t.number(1_000)), RwSignal::new(None));

        let train_typed = move || match parse_whole(&typed.get_untracked()).filter(|games| GAMES.contains(games)) {
            Some(games) => train(games),
            None => error.set(Some(t.machine.must_be(describe_allowed(&Allowed::Range(GAMES), t)))),
        };
        let other = Field::new(t.machine.train_other(), move || typed.get(), move |games| typed.set(games));
        let other = other.error(move || error.get()).on_enter(train_typed).numeric(true).view();
        group()
            .child(choice(t.machine.train_against(), &trainers, move || trainer.get(), move |other| trainer.set(other)))
            .child(note(about))
            .child(html::div().class("row").children([1, 10, 100].map(preset)))
            .child(html::div().class("field-and-button").child(other).child(button(t.machine.train(), train_typed)))
    });
}
