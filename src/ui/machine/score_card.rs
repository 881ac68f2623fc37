//! The score, and the verdict on whether the machine is perfect.

use leptos::prelude::*;

use super::{Controls, save_dialog};
use crate::machine::Verdict;
use crate::platform::page;
use crate::ui::app::app;
use crate::ui::class;
use crate::ui::element;
use crate::ui::view::{View, group, html, live, memo, when};
use crate::ui::widgets::{MAIN_BUTTON, button, card, prose};
use nimlab_core::learning::Rule;
use nimlab_core::training::{Action, Setup, Showing};

pub fn score_card(controls: Controls) -> View {
    let (words, t) = (controls.words, controls.words.t);
    let machine = controls.machine();
    let verdict = memo(move || Verdict::of(&machine.read()));
    let score = move || {
        controls.with_scene(|scene| format!("{} : {}", t.number(scene.score.losses), t.number(scene.score.wins())))
    };
    let act_and_refocus = move |action| {
        controls.act(action);
        element::focus(MAIN_BUTTON);
    };

    let in_mid_game = move || {
        controls.with_scene(|scene| {
            scene.showing == Showing::Present && scene.outcome().is_none() && !scene.line.plies().is_empty()
        })
    };
    let new_game = move || button(t.shell.new_game(), move || act_and_refocus(Action::NewGame)).class("quiet");
    let follow_up = move || {
        let Verdict { perfect, resigns_at_once, .. } = verdict.get();
        if resigns_at_once {
            let keep_last = move || app().go(Setup { rule: Rule::KeepLast, ..words.setup }.link());
            Some(button(t.machine.try_keep_last(), keep_last).class("link"))
        } else if perfect || app().preferences().answers_hidden {
            None
        } else {
            Some(button(t.machine.show_me_how(), move || act_and_refocus(Action::Expose)).class("link"))
        }
    };
    let hand_in = move || class::hand_in(words.setup, &controls.settled_state());
    let start_over = move || controls.act(Action::StartOver(page::random_number()));
    let tools = group()
        .child(button(t.machine.hand_in(), hand_in).class("quiet page-only"))
        .child(button(t.machine.keep(), move || save_dialog::open(controls)).class("quiet"))
        .child(button(t.machine.start_over(), start_over).class("quiet"));
    let sides = move || {
        let only_by_hand = controls.with_session(|session| session.state().progress.log.is_all_by_hand());
        if only_by_hand { t.machine.you_and_machine() } else { t.machine.opponents_and_machine() }
    };
    let numbers = html::b().class_if("long", move || score().len() > 11).text(score);
    let tally = html::p().child(numbers).text(" ").child(html::span().class("muted").text(sides));
    let judged = html::div().class("verdict").class_if("perfect", move || verdict.get().unbeatable());
    card(t.machine.score(), tools)
        .child(html::div().class("tally").child(tally).child(when(in_mid_game, new_game)))
        .child(judged.child(prose(move || verdict.get().sentence(words))).text(" ").child(live(follow_up)))
}
