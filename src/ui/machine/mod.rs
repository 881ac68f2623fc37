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
mod table_card;
mod train;

use super::app::app;
use crate::report::training::message;
use crate::ui::view::{View, html};
use crate::ui::widgets::unhurried_card;
use action_bar::action_bar;
pub use controls::Controls;
use curve_card::curve_card;
use nimlab_core::links::Link;
use nimlab_core::training::{Setup, save};
use score_card::score_card;
pub use table_card::table_card;

/// `table` shows the game and the machine, for the set-up that the link makes of `default`.
pub fn screen(link: &Link, default: Setup, table: fn(Controls) -> View) -> View {
    let controls = Controls::for_link(link, default);
    app().report_with(move || controls.with_session(message::fields));
    app().share_work_with(move || {
        let progress = controls.settled_state().progress;
        (!progress.log.entries().is_empty()).then(|| save::share_link(controls.words.setup, &progress))
    });
    keys::listen(controls);
    html::div()
        .class("machine")
        .child(table(controls))
        .child(action_bar(controls))
        .child(curve_card(controls))
        .child(unhurried_card("score", move || score_card(controls)))
}
