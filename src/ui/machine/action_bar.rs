//! The sentence, and the buttons that go on from it.

use leptos::prelude::*;

use super::{Controls, train};
use crate::machine::ShownBox;
use crate::report::training::narration;
use crate::text::Text;
use crate::ui::app::app;
use crate::ui::element;
use crate::ui::view::{View, html, when};
use crate::ui::widgets::{MAIN_BUTTON, button, narration, picture, row};
use nimlab_core::training::{Action, Phase, Session, Showing};

pub fn action_bar(controls: Controls) -> View {
    let (words, t) = (controls.words, controls.words.t);
    let session_says = move |test: fn(&Session) -> bool| move || controls.with_session(test);
    let sentence = move || {
        let note = controls.display.read().note.clone();
        note.unwrap_or_else(|| controls.with_session(|session| narration::sentence(session, words)))
    };
    let hint = move || {
        let (choice, advice) = controls.with_scene(|scene| narration::hint(scene, words));
        controls.say(advice, choice);
    };
    let hint_button = (!app().preferences().answers_hidden).then(|| {
        let disabled = session_says(|session| !session.scene().awaits_human() || session.run().is_some());
        button(t.machine.hint(), hint).disabled(disabled)
    });
    let is_aside = session_says(|session| session.scene().showing != Showing::Present);
    let train_label = move || if is_aside() { t.machine.back_to_game() } else { t.machine.train() };
    let train_or_return = move || if is_aside() { controls.act(Action::Stop) } else { train::open(controls) };
    let run = move || controls.with_session(Session::run).unwrap_or_default();
    let progress = when(session_says(|session| session.run().is_some()), move || {
        let bar = html::progress().attr("aria-label", t.machine.train_title());
        bar.attr("max", move || run().1.to_string()).attr("value", move || run().0.to_string())
    });
    let waits = session_says(|session| {
        session.run().is_none() && (session.scene().awaits_human() || session.awaits_real_draw())
    });

    let (undo, redo) = (button("", move || controls.act(Action::Undo)), button("", move || controls.act(Action::Redo)));
    let main =
        button(move || controls.with_session(|session| main_label(session, t)), move || controls.act(Action::Next));
    let buttons = row()
        .child(hint_button)
        .child(undo.named(t.shell.undo()).class("undo").disabled(session_says(|session| !session.can_undo())))
        .child(redo.named(t.shell.redo()).class("redo").disabled(session_says(|session| !session.can_redo())))
        .child(button(train_label, train_or_return))
        .child(main.class("primary").disabled(waits));
    html::div()
        .class("action-bar")
        .child(narration(sentence))
        .child(progress)
        .child(when(session_says(Session::awaits_real_draw), move || real_draws(controls)))
        .child(buttons)
}

fn main_label(session: &Session, t: &'static Text) -> &'static str {
    let scene = session.scene();
    match scene.phase {
        _ if session.run().is_some() => t.shell.stop(),
        _ if scene.showing != Showing::Present => t.machine.next_step(),
        Phase::Learned => t.shell.new_game(),
        Phase::HumanToMove => t.machine.your_turn(),
        Phase::MachineToMove if scene.line.plies().is_empty() && session.pause().is_none() => t.machine.start(),
        _ => t.machine.next_step(),
    }
}

/// A button for each bead that could have come out of the real box.
fn real_draws(controls: Controls) -> View {
    let words = controls.words;
    let (beads, names) = controls.with_scene(|scene| {
        let id = scene.line.end();
        (ShownBox::at_rest(words, scene.machine, id).beads, scene.graph().move_names(id).to_vec())
    });
    let buttons = beads.into_iter().enumerate().filter(|(_, bead)| bead.count > 0).map(|(choice, bead)| {
        let draw = move || {
            controls.act(Action::Draw(choice));
            element::focus(MAIN_BUTTON);
        };
        let name = words.game().spoken_bead(&bead.label, words.spoken_move(&names[choice]));
        button("", draw).named(&name).class("real-draw").child(picture(bead.token().drawing().to_svg()))
    });
    row().class("real-draws").children(buttons)
}
