//! The settings dialog: the pace, which changes at once, and other rules, which get another machine.

use leptos::prelude::*;

use super::{Controls, SetupForm};
use crate::activity::training::{Action, Pace, Session};
use crate::ui::app::app;
use crate::ui::widgets::{Button, choice};

pub fn open(controls: Controls) {
    let (words, t) = (controls.words, controls.words.t.machine);
    let pace = move || controls.with_session(Session::pace);
    let set_pace = move |pace| {
        app().update_address(app().link().with_choice("pace", pace, Pace::default()));
        controls.act(Action::SetPace(pace));
    };
    app().open_dialog(words.t.shell.settings(), move || {
        let paces = [
            (Pace::Slow, t.pace_slow()),
            (Pace::Normal, t.pace_normal()),
            (Pace::Fast, t.pace_fast()),
            (Pace::Step, t.pace_step()),
            (Pace::Real, words.kit().pace_real()),
        ];
        let draft = RwSignal::new(Some(words.setup));
        let other_setup = move || draft.get().filter(|&setup| setup != words.setup);
        let use_rules = move || {
            if let Some(setup) = other_setup() {
                app().go(setup.link().with_choice("pace", pace(), Pace::default()));
            }
        };
        view! {
            {choice(t.pace(), &paces, pace, set_pace)}
            <p class="muted" hidden=move || !matches!(pace(), Pace::Step | Pace::Real)>{t.about_pace()}</p>
            <h3>{t.other_rules()}</h3>
            <SetupForm setup=words.setup on_change=move |setup| draft.set(setup) />
            <div class="row">
                <Button label=t.use_rules() class="primary" disabled=Signal::derive(move || other_setup().is_none()) on_press=use_rules />
                <span class="muted">{t.other_rules_note()}</span>
            </div>
        }
        .into_any()
    });
}
