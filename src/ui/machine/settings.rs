//! The settings dialog: the pace, which changes at once, and other rules, which get another machine.

use leptos::prelude::*;

use super::Controls;
use crate::ui::app::app;
use crate::ui::setup::setup_form;
use crate::ui::view::{group, html, when};
use crate::ui::widgets::{button, choice, note, row};
use nimlab_core::training::{Pace, Session};

pub fn open(controls: Controls) {
    let (words, t) = (controls.words, controls.words.t.machine);
    let pace = move || controls.with_session(Session::pace);
    let set_pace = move |pace| controls.set_pace(pace);
    app().open_dialog(words.t.shell.settings(), move || {
        let paces = [
            (Pace::Slow, t.pace_slow()),
            (Pace::Normal, t.pace_normal()),
            (Pace::Fast, t.pace_fast()),
            (Pace::Step, t.pace_step()),
            (Pace::Real, words.game().pace_real()),
        ];
        let draft = RwSignal::new(Some(words.setup));
        let other_setup = move || draft.get().filter(|&setup| setup != words.setup);
        let use_rules = move || {
            if let Some(setup) = other_setup() {
                app().go(setup.link().with_choice("pace", pace(), Pace::default()));
            }
        };
        let use_rules = button(t.use_rules(), use_rules).class("primary").disabled(move || other_setup().is_none());
        group()
            .child(choice(t.pace(), &paces, pace, set_pace))
            .child(when(move || pace().is_by_hand(), move || note(t.about_pace())))
            .child(html::h3().text(t.other_rules()))
            .child(setup_form(words.setup, move |setup| draft.set(setup)))
            .child(row().child(use_rules).child(html::span().class("muted").text(t.other_rules_note())))
    });
}
