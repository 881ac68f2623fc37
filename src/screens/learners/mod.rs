//! Three learners side by side: a board, what each of them thinks of it, and their curves.

mod action_bar;
mod bars;
mod board;
mod card;
mod controls;
mod curves;
mod export;
mod forms;
mod glimpse;
mod inside;
mod narration;
mod problem;
#[cfg(test)]
mod tests;
mod update;
mod weights;
mod words;

use leptos::prelude::*;

use crate::components::Keyed;
use crate::context::use_visit;
use action_bar::ActionBar;
use board::BoardCard;
use card::LearnerCard;
use controls::Controls;
pub use controls::LastRun;
use curves::CurvesCard;
use problem::Problem;

#[component]
pub fn LearnersScreen() -> impl IntoView {
    let controls = Controls::open();
    use_visit().report_with(move || export::message(&controls.study.read()));
    let kinds = move || controls.study.read().run().plan().kinds.clone();
    let is_at_beginning = Memo::new(move |_| controls.study.read().is_at_beginning());
    view! {
        <div class="learners">
            <Show when=move || !is_at_beginning.get() fallback=Problem>
                <BoardCard controls />
                <div class="learner-cards">
                    <Keyed key=kinds let:kinds>
                        {kinds.into_iter().map(|kind| view! { <LearnerCard controls kind /> }).collect_view()}
                    </Keyed>
                </div>
                <CurvesCard controls />
            </Show>
            <ActionBar controls />
        </div>
    }
}
