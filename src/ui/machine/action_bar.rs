//! The sentence, and the buttons that go on from it.

use leptos::prelude::*;

use super::{Controls, train};
use crate::activity::training::{Action, Phase, Session, Showing};
use crate::browser::element;
use crate::report::drawing::Drawing;
use crate::report::training::{BoxView, narration};
use crate::text::Text;
use crate::ui::app::app;
use crate::ui::widgets::{Button, Narration, Picture};

/// Where the focus goes when the control that had it disappears.
pub const MAIN_BUTTON: &str = ".action-bar .primary";

#[component]
pub fn ActionBar(controls: Controls) -> impl IntoView {
    let (words, t) = (controls.words, controls.words.t);
    let session_says = move |test: fn(&Session) -> bool| Signal::derive(move || controls.with_session(test));
    let sentence = Signal::derive(move || {
        let note = controls.display.read().note.clone();
        note.unwrap_or_else(|| controls.with_session(|session| narration::sentence(session, words)))
    });
    let hint = move || {
        let (choice, advice) = controls.with_scene(|scene| narration::hint(scene, words));
        controls.say(advice, choice);
    };
    let hint_button = (!app().preferences().answers_hidden).then(|| {
        let disabled = session_says(|session| !session.scene().awaits_human() || session.run().is_some());
        view! { <Button label=t.machine.hint() disabled on_press=hint /> }
    });
    let is_aside = session_says(|session| session.scene().showing != Showing::Present);
    let train_label =
        Signal::derive(move || if is_aside.get() { t.machine.back_to_game() } else { t.machine.train() }.to_owned());
    let train_or_return = move || if is_aside.get() { controls.act(Action::Stop) } else { train::open(controls) };
    let progress = move || {
        let (played, games) = controls.with_session(Session::run)?;
        Some(view! { <progress aria-label=t.machine.train_title() max=games value=played></progress> })
    };
    let waits = session_says(|session| {
        session.run().is_none() && (session.scene().awaits_human() || session.awaits_real_draw())
    });

    view! {
        <div class="action-bar">
            <Narration text=sentence />
            {progress}
            {real_draws(controls)}
            <div class="row">
                {hint_button}
                <Button
                    label=""
                    name=t.shell.undo()
                    class="undo"
                    disabled=session_says(|session| !session.can_undo())
                    on_press=move || controls.act(Action::Undo)
                />
                <Button
                    label=""
                    name=t.shell.redo()
                    class="redo"
                    disabled=session_says(|session| !session.can_redo())
                    on_press=move || controls.act(Action::Redo)
                />
                <Button label=train_label on_press=train_or_return />
                <Button
                    label=Signal::derive(move || controls.with_session(|session| main_label(session, t)).to_owned())
                    class="primary"
                    disabled=waits
                    on_press=move || controls.act(Action::Next)
                />
            </div>
        </div>
    }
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
fn real_draws(controls: Controls) -> impl IntoView {
    let words = controls.words;
    let drawn_from = Memo::new(move |_| {
        controls.with_session(|session| session.awaits_real_draw().then(|| session.scene().line.end()))
    });
    move || {
        let id = drawn_from.get()?;
        let (beads, names) = untrack(|| {
            controls.with_scene(|scene| {
                (BoxView::at_rest(words, scene.machine, id).beads, scene.graph().move_names(id).to_vec())
            })
        });
        let buttons = beads.into_iter().enumerate().filter(|(_, bead)| bead.count > 0).map(|(choice, bead)| {
            let mut drawing = Drawing::new(2.0, 2.0);
            bead.token().draw(&mut drawing, (1.0, 1.0), 1.0);
            let draw = move |_| {
                controls.act(Action::Draw(choice));
                element::focus(MAIN_BUTTON);
            };
            let name = words.kit().spoken_bead(&bead.label, words.spoken_move(&names[choice]));
            view! { <button type="button" class="real-draw" aria-label=name on:click=draw><Picture drawing /></button> }
        });
        Some(view! { <div class="row">{buttons.collect_view()}</div> })
    }
}
