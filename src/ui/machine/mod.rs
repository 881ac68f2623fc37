//! The frame that Cups and Hexapawn share. Each of them adds only its table.

mod action_bar;
mod controls;
mod curve_card;
mod keys;
mod log;
mod save_dialog;
mod saver;
mod score_card;
mod settings;
mod setup_form;
mod table_card;
mod train;

use leptos::prelude::*;

use super::app::app;
use crate::activity::link::Link;
use crate::activity::training::{Setup, save};
use crate::report::training::message;
use action_bar::ActionBar;
pub use controls::Controls;
use curve_card::CurveCard;
pub use keys::on_key;
use score_card::ScoreCard;
pub use setup_form::SetupForm;
pub use table_card::TableCard;

/// `table` shows the game and the machine, for the set-up that the link makes of `default`.
pub fn screen(link: &Link, default: Setup, table: fn(Controls) -> AnyView) -> AnyView {
    let controls = Controls::for_link(link, default);
    app().report_with(move || controls.with_session(message::fields));
    app().share_work_with(move || {
        let progress = controls.settled_state().progress;
        (!progress.log.entries().is_empty()).then(|| save::share_link(controls.words.setup, &progress))
    });
    keys::listen(controls);
    view! {
        <div class="machine">
            {table(controls)}
            <ActionBar controls />
            <CurveCard controls />
            <ScoreCard controls />
        </div>
    }
    .into_any()
}
