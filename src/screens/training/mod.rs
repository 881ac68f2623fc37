//! The screen on which one machine is trained. It is the same for every game, apart from its table.

mod action_bar;
mod chart;
mod curve_card;
mod export;
mod hand_in;
mod hint;
mod keys;
mod log;
mod message;
mod narration;
mod save_dialog;
mod saved_list;
mod score_card;
#[cfg(test)]
mod tests;
mod train;

use leptos::prelude::*;
use nimlab_core::games::Rules;
use nimlab_core::training::{Setup, save};

use crate::boards::GameTable;
use crate::components::DeferredCard;
use crate::context::use_visit;
use crate::machine::Controls;
use action_bar::ActionBar;
use curve_card::CurveOrWords;
use score_card::ScoreCard;

#[component]
pub fn TrainingScreen(
    /// The game's set-up where the link changes nothing.
    default: Setup,
) -> impl IntoView {
    let (visit, controls, area) = (use_visit(), Controls::open(default), NodeRef::new());
    visit.report_with(move || controls.with_session(message::fields));
    visit.share_work_with(move || {
        let progress = controls.settled_state().progress;
        (!progress.log.entries().is_empty()).then(|| save::share_link(controls.words.setup, &progress))
    });
    let has_board = !matches!(default.rules, Rules::Cups(_));
    keys::listen(controls, area);
    view! {
        <div class="machine" class:with-board=has_board node_ref=area>
            <GameTable controls area />
            <ActionBar controls />
            <CurveOrWords controls />
            <DeferredCard class="score">
                <ScoreCard controls />
            </DeferredCard>
        </div>
    }
}
