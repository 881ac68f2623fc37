//! The Class screen, where a teacher pools and merges the teams' machines, and the "Hand in" dialog.

mod desk;
mod hand_in;
mod inbox;
mod merge;
mod teams;

use leptos::prelude::*;

use super::app::{app, text};
use super::widgets::{Card, Chart};
use crate::activity::class::Pool;
use crate::activity::link::{Link, parse_whole};
use crate::report::class as report;
use desk::Desk;
pub use hand_in::hand_in;

pub fn screen(link: &Link) -> AnyView {
    let desk = Desk::open(link);
    app().report_with(move || desk.pool.with(|pool| report::message(pool, desk.is_reading.get())));
    let is_merged = Memo::new(move |_| desk.pool.with(|pool| pool.merging().is_some()));
    let is_simulated = Memo::new(move |_| desk.pool.with(Pool::is_simulated));
    let stage = move || match (is_merged.get(), is_simulated.get()) {
        (true, _) => merge::machine(desk),
        (false, true) => (inbox::rehearsal(desk), chart(desk)).into_any(),
        (false, false) => (inbox::inbox(desk), chart(desk)).into_any(),
    };
    view! {
        <div class="class-stage">{stage}</div>
        {merge::action_bar(desk)}
        {teams::card(desk)}
    }
    .into_any()
}

fn chart(desk: Desk) -> AnyView {
    let t = text();
    let title = title(desk, t.class.chart_title());
    let draw = move |frame| report::chart(&desk.with_teams(Pool::hand_ins), frame, t);
    let table = move || report::chart_table(&desk.with_teams(Pool::hand_ins), t);
    let choose = move |event| {
        let place = parse_whole(&event_target_value(&event)).unwrap_or(0) as usize;
        desk.edit_and_focus(".class-chart select", &mut |pool| {
            pool.choose(pool.list().setups().get(place).map(|&(setup, _)| setup));
        });
    };
    view! {
        <Card title class="class-chart">
            <p class="muted" on:change=choose inner_html=move || desk.with_teams(|pool| report::rules_chooser(pool, t))></p>
            <Chart name=title draw table />
        </Card>
    }
    .into_any()
}

/// Whatever shows made-up teams says so.
fn title(desk: Desk, title: &'static str) -> Signal<String> {
    Signal::derive(
        move || if desk.with_teams(Pool::is_simulated) { text().class.simulated(title) } else { title.to_owned() },
    )
}
