//! The score, and the verdict on whether the machine is perfect.

use leptos::prelude::*;

use super::action_bar::MAIN_BUTTON;
use super::{Controls, save_dialog};
use crate::activity::training::{Action, Setup, Showing};
use crate::browser::{element, page};
use crate::learning::Rule;
use crate::report::training::Verdict;
use crate::ui::app::app;
use crate::ui::class;
use crate::ui::widgets::{Button, Card, Prose};

#[component]
pub fn ScoreCard(controls: Controls) -> impl IntoView {
    let (words, t) = (controls.words, controls.words.t);
    let verdict = Memo::new(move |_| controls.with_scene(|scene| Verdict::of(scene.machine)));
    let score = move || {
        controls.with_scene(|scene| format!("{} : {}", t.number(scene.score.losses), t.number(scene.score.wins())))
    };
    let act_and_refocus = move |action| {
        controls.act(action);
        element::focus(MAIN_BUTTON);
    };

    let in_mid_game = Memo::new(move |_| {
        controls.with_scene(|scene| {
            scene.showing == Showing::Present && scene.outcome().is_none() && !scene.line.plies().is_empty()
        })
    });
    let new_game = move || {
        in_mid_game.get().then(|| view! { <Button label=t.shell.new_game() class="quiet" on_press=move || act_and_refocus(Action::NewGame) /> })
    };
    let follow_up = move || {
        let Verdict { perfect, resigns_at_once, .. } = verdict.get();
        if resigns_at_once {
            let keep_last = move || app().go(Setup { rule: Rule::KeepLast, ..words.setup }.link());
            Some(view! { <Button label=t.machine.try_keep_last() class="link" on_press=keep_last /> }.into_any())
        } else if perfect || app().preferences().answers_hidden {
            None
        } else {
            Some(view! { <Button label=t.machine.show_me_how() class="link" on_press=move || act_and_refocus(Action::Expose) /> }.into_any())
        }
    };
    let hand_in = move || class::hand_in(words.setup, &controls.settled_state());
    let tools = view! {
        <Button label=t.machine.hand_in() class="quiet page-only" on_press=hand_in />
        <Button label=t.machine.keep() class="quiet" on_press=move || save_dialog::open(controls) />
        <Button label=t.machine.start_over() class="quiet" on_press=move || controls.act(Action::StartOver(page::random_number())) />
    };
    view! {
        <Card title=t.machine.score() class="score" tools=tools.into_any()>
            <div class="tally">
                <p><b class:long=move || { score().len() > 11 }>{score}</b> " " <span class="muted">{t.machine.score_sides()}</span></p>
                {new_game}
            </div>
            <div class="verdict" class:perfect=move || verdict.get().unbeatable()>
                <Prose text=Signal::derive(move || verdict.get().sentence(words)) />
                " "
                {follow_up}
            </div>
        </Card>
    }
}
