//! Where teams come from: typed, pasted or opened codes, or a simulation.

use leptos::ev::{self, InputEvent, KeyboardEvent};
use leptos::prelude::*;

use super::desk::{Desk, simulate};
use crate::report::class as report;
use crate::ui::app::{app, text};
use crate::ui::element;
use crate::ui::setup::game_choice;
use crate::ui::view::{View, group, html};
use crate::ui::widgets::{MAIN_BUTTON, button, card, file_button, help_button, row};
use nimlab_core::classroom::{Classroom, MOST_MEGABYTES};

/// A longer paste is added at once, since the browser would stall laying it out in the field.
const LONGEST_SHOWN_PASTE: usize = 20_000;

pub fn inbox(desk: Desk) -> View {
    let t = text();
    let add = move || match desk.draft.get_untracked() {
        draft if draft.trim().is_empty() => element::focus(".class-inbox textarea"),
        draft => desk.take_in(draft),
    };
    let add_on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.shift_key() && !event.is_composing() {
            event.prevent_default();
            add();
        }
    };
    let add_long_paste = move |event: InputEvent| {
        if let Some(pasted) = event.data().filter(|pasted| pasted.len() > LONGEST_SHOWN_PASTE) {
            event.prevent_default();
            desk.take_in(pasted);
        }
    };
    let open = move |file: Result<String, String>| match file {
        Ok(text) => desk.take_in(text),
        Err(message) => app().show_error(message),
    };
    let rehearse = move || desk.edit_and_focus(MAIN_BUTTON, &mut |classroom| simulate(classroom, None));
    let from_receipt = move |describe: fn(&_, &_) -> String| {
        move || desk.with_teams(|classroom| classroom.receipt().map(|receipt| describe(receipt, t)).unwrap_or_default())
    };
    let count = from_receipt(report::receipt_count);
    let status = html::p()
        .attr("role", "status")
        .child(html::b().text(move || if desk.is_reading.get() { t.class.reading().to_owned() } else { count() }))
        .child(html::span().class("spoken").text(" ").text(from_receipt(report::receipt_summary)));
    let field = html::textarea()
        .attr("rows", "2")
        .attr("spellcheck", "false")
        .attr("autocapitalize", "off")
        .value(move || desk.draft.get())
        .on(ev::input, move |event| desk.draft.set(event_target_value(&event)))
        .on(ev::beforeinput, add_long_paste)
        .on(ev::keydown, add_on_enter);
    card(t.class.collect(), help_button(t.class.help()))
        .class("class-inbox")
        .child(html::label().class("field").child(html::span().class("label").text(t.class.codes())).child(field))
        .child(row().child(button(t.class.add(), add)).child(file_button(t.machine.open_file(), MOST_MEGABYTES, open)))
        .child(status)
        .child(html::div().class("class-receipt").html(from_receipt(report::receipt_details)))
        .child(button(t.class.try_simulation(), rehearse).class("link"))
}

pub fn rehearsal(desk: Desk) -> View {
    let t = text();
    let choose = move |game| {
        desk.edit(&mut |classroom| {
            classroom.end_simulation();
            classroom.choose(Some(game));
            simulate(classroom, None);
        });
    };
    let end = move || {
        desk.edit_and_focus(".class-inbox textarea", &mut |classroom| {
            classroom.end_simulation();
            classroom.choose(None);
        });
    };
    card(t.class.simulation(), group())
        .class("class-inbox class-rehearsal")
        .child(html::p().text(t.class.about_simulation()))
        .child(game_choice(move || desk.with_teams(Classroom::setup), choose))
        .child(button(t.class.end_simulation(), end))
}
