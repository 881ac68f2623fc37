//! The table of teams, where they are named and removed.

use leptos::prelude::*;

use super::desk::Desk;
use crate::activity::class::{Pool, Team, code};
use crate::activity::training::Setup;
use crate::report::class as report;
use crate::report::link_error::excerpt;
use crate::report::training::Words;
use crate::ui::app::text;
use crate::ui::deliver;
use crate::ui::widgets::{Button, Card};

const ROWS_AT_A_TIME: usize = 50;
const MOST_SHOWN_RESULTS: usize = 30;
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

    let rows_shown = RwSignal::new(ROWS_AT_A_TIME);
    let rows =
        move || desk.with_teams(|pool| pool.teams().take(rows_shown.get()).map(|team| row(desk, team)).collect_view());
    let headings = [&[t.class.team()], &report::headings(t)[..], &[t.class.remove()]].concat();
    let show_more = move || rows_shown.update(|rows| *rows += ROWS_AT_A_TIME);
    let more = move || {
        let is_all = Signal::derive(move || count() <= rows_shown.get());
        (count() > ROWS_AT_A_TIME)
            .then(|| view! { <Button label=t.machine.show_more() disabled=is_all on_press=show_more /> })
    };
    view! {
        <Card title=super::title(desk, t.class.teams()) class="class-teams" tools=tools.into_any()>
            <div class="row">
                <p role="status">{move || removed().map(|teams| t.class.removed(t.number(teams as u64)))}</p>
                {move || removed().map(|_| view! { <Button label=t.shell.undo() class="link" on_press=undo /> })}
            </div>
            <div class="table" role="group" tabindex="0" aria-label=t.class.teams() hidden=move || is_empty.get()>
                <table>
                    <thead>
                        <tr>{headings.into_iter().map(|name| view! { <th scope="col">{name}</th> }).collect_view()}</tr>
                    </thead>
                    <tbody>{rows}</tbody>
                </table>
            </div>
            {more}
        </Card>
    }
    .into_any()
}

fn row(desk: Desk, team: &Team) -> AnyView {
    let t = text();
    let code = StoredValue::new(team.code.clone());
    let rename = move |event| desk.edit(&mut |pool| pool.rename(&code.get_value(), &event_target_value(&event)));
    let remove = move |_| desk.edit_and_focus(UNDO, &mut |pool| pool.remove(Some(&code.get_value())));
    let cells = report::cells(team, MOST_SHOWN_RESULTS, t).map(|cell| view! { <td>{excerpt(&cell.shown(t))}</td> });
    view! {
        <tr>
            <td class="field">
                <input
                    type="text"
                    maxlength=Team::LONGEST_NAME
                    aria-label=t.class.name_of(code::label(&team.code))
                    placeholder=code::label(&team.code).to_owned()
                    prop:value=team.name.clone()
                    on:input=rename
                />
            </td>
            {Vec::from(cells)}
            <td>
                <button type="button" class="button quiet" aria-label=t.class.remove_team(team.label()) on:click=remove>
                    "✕"
                </button>
            </td>
        </tr>
    }
    .into_any()
}

/// Says which rules the teams on show played by, and offers the others that codes came in for.
pub fn rules(desk: Desk) -> AnyView {
    let t = text();
    let (shown, mut setups) = desk.with_teams(|pool| (pool.setup(), pool.list().setups()));
    if setups.is_empty() {
        return ().into_any();
    }
    if setups.iter().all(|&(setup, _)| setup != shown) {
        setups.push((shown, 0));
    }
    let summary = |setup: Setup| Words { t, setup }.summary();
    if setups.len() == 1 {
        return view! { <p class="muted">{summary(shown)}</p> }.into_any();
    }
    let option = |(place, &(setup, teams)): (usize, &(Setup, usize))| {
        view! { <option value=place selected=setup == shown>{t.class.list_of(t.number(teams as u64), summary(setup))}</option> }
    };
    let options = setups.iter().enumerate().map(option).collect_view();
    let choose = move |event| {
        let chosen = event_target_value(&event).parse().ok().and_then(|place: usize| setups.get(place));
        desk.edit_and_focus(".class-chart select", &mut |pool| pool.choose(chosen.map(|&(setup, _)| setup)));
    };
    view! { <select aria-label=t.class.rules() on:change=choose>{options}</select> }.into_any()
}
