//! The Class screen, where a teacher pools and merges the teams' machines, and the "Hand in" dialog.

mod desk;
mod inbox;
mod merge;
mod teams;

use leptos::ev;
use leptos::prelude::*;

use super::app::{app, text};
use crate::report::class as report;
use crate::ui::view::{Source, View, group, html, keyed};
use crate::ui::widgets::{Chart, card};
use desk::Desk;
use nimlab_core::classroom::Classroom;
use nimlab_core::links::{Link, parse_whole};

pub fn screen(link: &Link) -> View {
    let desk = Desk::open(link);
    app().report_with(move || desk.classroom.with(|classroom| report::message(classroom, desk.is_reading.get())));
    let is_merged = move || desk.classroom.with(|classroom| classroom.merging().is_some());
    let is_simulated = move || desk.classroom.with(Classroom::is_simulated);
    let stage = move || match (is_merged(), is_simulated()) {
        (true, _) => merge::machine(desk),
        (false, true) => group().child(inbox::rehearsal(desk)).child(chart(desk)),
        (false, false) => group().child(inbox::inbox(desk)).child(chart(desk)),
    };
    let stage = keyed(move || usize::from(is_merged()) * 2 + usize::from(is_simulated()), stage);
    group().child(html::div().class("class-stage").child(stage)).child(merge::action_bar(desk)).child(teams::view(desk))
}

fn chart(desk: Desk) -> View {
    let t = text();
    let title = title(desk, t.class.chart_title());
    let draw = move |frame| report::chart(&desk.with_teams(Classroom::hand_ins), frame, t);
    let table = move || report::chart_table(&desk.with_teams(Classroom::hand_ins), t);
    let choose = move |event| {
        let place = parse_whole(&event_target_value(&event)).unwrap_or(0) as usize;
        desk.edit_and_focus(".class-chart select", &mut |classroom| {
            classroom.choose(classroom.list().setups().get(place).map(|&(setup, _)| setup));
        });
    };
    let rules = html::p().class("muted").html(move || desk.with_teams(|classroom| report::rules_chooser(classroom, t)));
    card(title, group())
        .class("class-chart")
        .child(rules.on(ev::change, choose))
        .child(Chart::new(title, draw, table).view())
}

/// Whatever shows made-up teams says so.
fn title(desk: Desk, title: &'static str) -> impl Source<String> + Copy {
    move || if desk.with_teams(Classroom::is_simulated) { text().class.simulated(title) } else { title.to_owned() }
}
