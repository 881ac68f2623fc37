//! Merging, one press for each step: take the beads out, ask for the verdict, share the machine.

use std::time::Duration;

use leptos::prelude::*;

use super::desk::{Desk, simulate};
use crate::export::drawing::Theme;
use crate::machine::Words;
use crate::platform::page;
use crate::report::class as report;
use crate::ui::app as share;
use crate::ui::app::{app, text};
use crate::ui::element;
use crate::ui::schedule;
use crate::ui::view::{View, group, html, when};
use crate::ui::widgets::{MAIN_BUTTON, button, card, narration, on_key};
use nimlab_core::classroom::{Classroom, Merging};

const PAUSE: Duration = Duration::from_millis(450);

pub fn machine(desk: Desk) -> View {
    let t = text();
    let boxes = move || {
        desk.classroom.with(|classroom| {
            classroom.merging().map(|merging| report::merged_boxes(merging, Words { t, setup: classroom.setup() }))
        })
    };
    let back = move || desk.edit_and_focus(MAIN_BUTTON, &mut Classroom::leave_merge);
    let simulate_more = move || desk.edit_and_focus(MAIN_BUTTON, &mut |classroom| simulate(classroom, None));
    let is_simulated = desk.classroom.with_untracked(Classroom::is_simulated);
    let tools = group()
        .child(is_simulated.then(|| button(t.class.simulate_round(), simulate_more).class("quiet")))
        .child(button(t.class.back(), back).class("quiet"));
    card(super::title(desk, t.class.merged_title()), tools)
        .class("class-merged")
        .child(html::div().class("stack").html(boxes))
}

pub fn action_bar(desk: Desk) -> View {
    let (t, classroom) = (text(), desk.classroom);
    let sentence = move || classroom.with(|classroom| report::narration(classroom, t));
    // `None` before the merge, and then whether it has been judged.
    let judged = move || classroom.with(|classroom| classroom.merging().map(|merging| merging.is_judged));
    let link = move || classroom.with_untracked(|classroom| classroom.merging().map(|merging| merging.merge.link()));
    let label = move || match judged() {
        None => t.class.merge(),
        Some(false) => t.class.is_it_perfect(),
        Some(true) => t.class.share_back(),
    };
    let go_on = move || match untrack(judged) {
        None => begin(desk),
        Some(false) => alter(classroom, Merging::judge),
        Some(true) => link().map_or((), share::open_machine),
    };
    let cannot_merge =
        move || desk.with_teams(|classroom| classroom.teams().next().is_none_or(|team| !team.hand_in.can_be_merged()));
    on_key(move |event| {
        let is_clicker =
            app().theme.get_untracked() == Theme::Projector && !element::is_within(event, "dialog, textarea, input");
        match event.key().as_str() {
            "PageDown" if is_clicker && !cannot_merge() => go_on(),
            "PageUp" if is_clicker && judged().is_some() => desk.edit(&mut Classroom::step_back),
            _ => return,
        }
        event.prevent_default();
    });
    let play = move || {
        let address = link().map(|link| app().with_preferences(link).to_string());
        html::a().class("button").attr("href", address.unwrap_or_default()).text(t.class.play_against())
    };
    html::div()
        .class("action-bar class-actions")
        .child(narration(sentence))
        .child(when(move || judged() == Some(true), play))
        .child(button(label, go_on).class("primary").disabled(cannot_merge))
}

fn alter(classroom: RwSignal<Classroom>, change: fn(&mut Merging)) {
    classroom.update(|classroom| classroom.merging_mut().map_or((), change));
}

fn begin(desk: Desk) {
    desk.edit(&mut Classroom::merge);
    if page::matches_media("(prefers-reduced-motion: reduce)") {
        alter(desk.classroom, Merging::skip_to_end);
    }
    step_after_pause(desk.classroom);
}

/// Should a merge be begun anew within one pause, the slower of its two timers ends.
fn step_after_pause(classroom: RwSignal<Classroom>) {
    let progress = move || {
        classroom.with_untracked(|classroom| {
            classroom.merging().filter(|merging| merging.is_under_way()).map(|merging| merging.shown)
        })
    };
    let Some(before) = progress() else { return };
    schedule::after(PAUSE, move || {
        if progress() == Some(before) {
            alter(classroom, Merging::step);
            step_after_pause(classroom);
        }
    });
}
