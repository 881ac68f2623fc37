//! The fast-forward dialog.

use leptos::prelude::*;

use super::Controls;
use crate::activity::link::{Allowed, Named, parse_whole};
use crate::activity::training::{Action, MOST_GAMES_IN_A_RUN};
use crate::learning::Trainer;
use crate::report::link_error::describe_allowed;
use crate::report::training::Words;
use crate::ui::app::app;
use crate::ui::widgets::{Button, Field, choice};

pub fn open(controls: Controls) {
    let t = controls.words.t;
    let opening = controls.with_session(|session| session.opening().clone());
    let trainer = app().keep(&opening.link().to_string().replacen('#', "trainer", 1), || opening.trainer);
    let train = move |games| {
        app().close_dialog();
        controls.act(Action::Train { games, trainer: trainer.get_untracked() });
    };
    app().open_dialog(t.machine.train_title(), move || {
        let trainers: Vec<(Trainer, &str)> = Trainer::NAMES.iter().map(|&(trainer, _)| (trainer, Words::trainer_name(trainer, t))).collect();
        let about = move || match trainer.get() {
            Trainer::Random => t.machine.about_random(),
            Trainer::Perfect => t.machine.about_perfect(),
            Trainer::Coach => t.machine.about_coach(),
            Trainer::Machine => t.machine.about_machine(),
        };
        let preset = |games| view! { <Button label=t.machine.train_games(games) class="primary" on_press=move || train(games) /> };

        let (typed, error) = (RwSignal::new(t.number(1_000)), RwSignal::new(None));
        let allowed = 1..=MOST_GAMES_IN_A_RUN;
        let train_typed = Callback::new(move |()| match parse_whole(&typed.get_untracked()).filter(|games| allowed.contains(games)) {
            Some(games) => train(games),
            None => error.set(Some(t.machine.must_be(describe_allowed(&Allowed::Range(allowed.clone()), t)))),
        });
        view! {
            {choice(t.machine.train_against(), &trainers, move || trainer.get(), move |chosen| trainer.set(chosen))}
            <p class="muted">{about}</p>
            <div class="row">{[1, 10, 100].map(preset).collect_view()}</div>
            <div class="field-and-button">
                <Field label=t.machine.train_other() value=typed error numeric=true on_input=move |games| typed.set(games) on_enter=train_typed />
                <Button label=t.machine.train() on_press=train_typed />
            </div>
        }
        .into_any()
    });
}
