//! The table of teams, where they are named and removed.

use leptos::ev::{Event, MouseEvent};
use leptos::prelude::*;

use super::desk::Desk;
use crate::activity::class::Pool;
use crate::browser::element;
use crate::report::class as report;
use crate::ui::app::text;
use crate::ui::deliver;
use crate::ui::widgets::{Button, Card};

const ROWS_AT_A_TIME: usize = 50;
const UNDO: &str = ".class-teams [role=status] + button";

pub fn card(desk: Desk) -> AnyView {
    let t = text();
    let count = move || desk.with_teams(|pool| pool.teams().count());
    let is_empty = Signal::derive(move || count() == 0);
    let download = move || deliver::download(desk.with_teams(|pool| report::download(pool, t)));
    let remove_all = move || desk.edit_and_focus(UNDO, &mut |pool| pool.remove(None));
    let tools = view! {
        <Button label=t.shell.download_csv() class="quiet" disabled=is_empty on_press=download />
        <Button label=t.class.remove_all() class="quiet" disabled=is_empty on_press=remove_all />
    };

    let removed = move || Some(desk.with_teams(Pool::just_removed)).filter(|&teams| teams > 0);
    let undo = move || desk.edit_and_focus(".class-teams .table", &mut Pool::undo_removal);
    let undo_button = move || match removed() {
        Some(_) => view! { <Button label=t.shell.undo() class="link" on_press=undo /> }.into_any(),
        None => ().into_any(),
    };

    let rows_shown = RwSignal::new(ROWS_AT_A_TIME);
    let table = move || {
        let rows = rows_shown.get();
        if is_empty.get() {
            t.class.no_codes_yet().to_owned()
        } else {
            desk.with_teams(|pool| report::editable_table(pool, rows, t))
        }
    };
    let show_more = move || rows_shown.update(|rows| *rows += ROWS_AT_A_TIME);
    let more_button = move || {
        if count() <= ROWS_AT_A_TIME {
            return ().into_any();
        }
        let is_all = Signal::derive(move || count() <= rows_shown.get());
        view! { <Button label=t.machine.show_more() disabled=is_all on_press=show_more /> }.into_any()
    };
    let rename = move |event: Event| {
        if let Some(code) = code_of(&event) {
            desk.edit(&mut |pool| pool.rename(&code, &event_target_value(&event)));
        }
    };
    let remove = move |click: MouseEvent| {
        if let Some(code) = code_of(&click).filter(|_| element::is_within(&click, "button")) {
            desk.edit_and_focus(UNDO, &mut |pool| pool.remove(Some(&code)));
        }
    };
    view! {
        <Card title=super::title(desk, t.class.teams()) class="class-teams" tools=tools.into_any()>
            <div class="row">
                <p role="status">{move || removed().map(|teams| t.class.removed(t.number(teams as u64)))}</p>
                {undo_button}
            </div>
            <div class="table" role="group" tabindex="0" aria-label=t.class.teams() on:input=rename on:click=remove inner_html=table></div>
            {more_button}
        </Card>
    }
    .into_any()
}

fn code_of(event: &Event) -> Option<String> {
    event_target::<web_sys::Element>(event).get_attribute("data-code")
}
