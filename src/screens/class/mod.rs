//! The Class screen, where a teacher collects and merges the teams' machines.

mod action_bar;
mod chart;
mod chart_card;
mod controls;
mod export;
mod inbox;
mod merged;
mod receipt;
mod teams;
#[cfg(test)]
mod tests;
mod words;

use leptos::either::EitherOf3;
use leptos::prelude::*;

use crate::components::Keyed;
use crate::context::use_visit;
use action_bar::ActionBar;
use chart_card::ChartCard;
pub use controls::ClassModel;
use controls::Controls;
use inbox::{Inbox, Rehearsal};
use merged::MergedCard;
use teams::TeamsCard;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Collecting,
    Rehearsing,
    Merged,
}

#[component]
pub fn ClassScreen() -> impl IntoView {
    let controls = Controls::open();
    use_visit().report_with(move || controls.with(|classroom| words::message(classroom, controls.is_reading())));
    let stage = move || {
        controls.with(|classroom| match classroom.merging() {
            Some(_) => Stage::Merged,
            None if classroom.is_simulated() => Stage::Rehearsing,
            None => Stage::Collecting,
        })
    };
    let cards = move |stage| match stage {
        Stage::Collecting => EitherOf3::A(view! {
            <Inbox controls />
            <ChartCard controls />
        }),
        Stage::Rehearsing => EitherOf3::B(view! {
            <Rehearsal controls />
            <ChartCard controls />
        }),
        Stage::Merged => EitherOf3::C(view! { <MergedCard controls /> }),
    };
    view! {
        <div class="class-stage">
            <Keyed key=stage children=cards />
        </div>
        <ActionBar controls />
        <TeamsCard controls />
    }
}
