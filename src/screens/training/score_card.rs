//! The score, and the verdict on whether the machine is perfect.

use leptos::prelude::*;
use nimlab_core::learning::{Rule, Trainer};
use nimlab_core::training::{Action, Setup, Showing};

use super::hand_in::HandInButton;
use super::save_dialog::SaveDialog;
use super::train::TrainForm;
use crate::components::{Button, Card, Prose, Tools, use_dialogs};
use crate::context::use_visit;
use crate::machine::{Controls, Verdict};
use crate::platform::page;

#[component]
pub fn ScoreCard(controls: Controls) -> impl IntoView {
    let (visit, dialogs, machine) = (use_visit(), use_dialogs(), controls.machine());
    let (words, t) = (controls.words, visit.text);
    let verdict = Memo::new(move |_| Verdict::of(&machine.read()));
    let score = Memo::new(move |_| {
        controls.with_scene(|scene| format!("{} : {}", t.number(scene.score.losses), t.number(scene.score.wins())))
    });
    let is_long = move || score.read().len() > 11;
    let sides = Memo::new(move |_| {
        let only_by_hand = controls.with_session(|session| session.state().progress.log.is_all_by_hand());
        if only_by_hand { t.machine.you_and_machine() } else { t.machine.opponents_and_machine() }
    });
    let ties = Memo::new(move |_| t.machine.tie_count(controls.with_scene(|scene| scene.score.ties)));
    let in_mid_game = move || {
        controls.with_scene(|scene| {
            scene.showing == Showing::Present && scene.outcome().is_none() && !scene.line.plies().is_empty()
        })
    };
    let act_and_refocus = move |action| {
        controls.act(action);
        visit.focus_main_button();
    };
    let try_keep_last = move || controls.change_rules(Setup { rule: Rule::KeepLast, ..words.setup });
    let start_gently = move || {
        act_and_refocus(Action::StartOver(page::random_number()));
        controls.set_trainer(Trainer::Mixed);
        dialogs.open(t.machine.train_title(), move || view! { <TrainForm controls /> });
    };
    let open_saves = move || dialogs.open(t.machine.keep(), move || view! { <SaveDialog controls /> });
    view! {
        <Card class="score" title=t.machine.score()>
            <Tools slot>
                <HandInButton controls class="quiet page-only" />
                <Button class="quiet" on_press=open_saves>
                    {t.machine.keep()}
                </Button>
                <Button class="quiet" on_press=move || controls.act(Action::StartOver(page::random_number()))>
                    {t.machine.start_over()}
                </Button>
            </Tools>
            <div class="tally">
                <p>
                    <b class:long=is_long prop:textContent=score></b>
                    " "
                    <span class="muted sides">
                        <span prop:textContent=sides></span>
                        " "
                        {words.setup.rules.can_tie().then(|| view! { <span prop:textContent=ties></span> })}
                    </span>
                </p>
                <Show when=in_mid_game>
                    <Button class="quiet" on_press=move || act_and_refocus(Action::NewGame)>
                        {t.shell.new_game()}
                    </Button>
                </Show>
            </div>
            <div class="verdict" class:perfect=move || verdict.get().unbeatable()>
                <Prose text=move || verdict.get().sentence(words) />
                " "
                <Show when=move || verdict.get().has_died>
                    <Button class="link" on_press=start_gently>
                        {t.machine.start_gently()}
                    </Button>
                </Show>
                <Show when=move || verdict.get().resigns_at_once && !verdict.get().has_died>
                    <Button class="link" on_press=try_keep_last>
                        {t.machine.try_keep_last()}
                    </Button>
                </Show>
                <Show when=move || !(verdict.get().resigns_at_once || verdict.get().flawless || visit.answers_hidden)>
                    <Button class="link" on_press=move || act_and_refocus(Action::Expose)>
                        {t.machine.show_me_how()}
                    </Button>
                </Show>
            </div>
        </Card>
    }
}
