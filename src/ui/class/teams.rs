//! The table of teams, where they are named and removed.

use leptos::ev::{self, Event, MouseEvent};
use leptos::prelude::*;

use super::desk::Desk;
use crate::report::class as report;
use crate::ui::app as deliver;
use crate::ui::app::text;
use crate::ui::element;
use crate::ui::view::{View, group, html, when};
use crate::ui::widgets::{button, card, region, row};
use nimlab_core::classroom::Classroom;

const ROWS_AT_A_TIME: usize = 50;
const UNDO: &str = ".class-teams [role=status] + button";

pub fn view(desk: Desk) -> View {
    let t = text();
    let count = move || desk.with_teams(|classroom| classroom.teams().count());
    let is_empty = move || count() == 0;
    let download = move || deliver::download(desk.with_teams(|classroom| report::download(classroom, t)));
    let remove_all = move || desk.edit_and_focus(UNDO, &mut |classroom| classroom.remove(None));
    let tools = group()
        .child(button(t.shell.download_csv(), download).class("quiet").disabled(is_empty))
        .child(button(t.class.remove_all(), remove_all).class("quiet").disabled(is_empty));

    let removed = move || Some(desk.with_teams(Classroom::just_removed)).filter(|&teams| teams > 0);
    let undo = move || desk.edit_and_focus(".class-teams .table", &mut Classroom::undo_removal);
    let undo_button = when(move || removed().is_some(), move || button(t.shell.undo(), undo).class("link"));

    let rows_shown = RwSignal::new(ROWS_AT_A_TIME);
    let table = move || {
        let rows = rows_shown.get();
        if is_empty() {
            t.class.no_codes_yet().to_owned()
        } else {
            desk.with_teams(|classroom| report::editable_table(classroom, rows, t))
        }
    };
    let show_more = move || rows_shown.update(|rows| *rows += ROWS_AT_A_TIME);
    let more_button = when(
        move || count() > ROWS_AT_A_TIME,
        move || button(t.machine.show_more(), show_more).disabled(move || count() <= rows_shown.get()),
    );
    let rename = move |event: Event| {
        if let Some(code) = code_of(&event) {
            desk.edit(&mut |classroom| classroom.rename(&code, &event_target_value(&event)));
        }
    };
    let remove = move |click: MouseEvent| {
        if let Some(code) = code_of(&click).filter(|_| element::is_within(&click, "button")) {
            desk.edit_and_focus(UNDO, &mut |classroom| classroom.remove(Some(&code)));
        }
    };
    let status = move || removed().map(|teams| t.class.removed(teams));
    card(super::title(desk, t.class.teams()), tools)
        .class("class-teams")
        .child(row().child(html::p().attr("role", "status").text(status)).child(undo_button))
        .child(region(t.class.teams()).class("table").on(ev::input, rename).on(ev::click, remove).html(table))
        .child(more_button)
}

fn code_of(event: &Event) -> Option<String> {
    event_target::<web_sys::Element>(event).get_attribute("data-code")
}
