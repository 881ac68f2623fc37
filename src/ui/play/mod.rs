//! The Play Nim screen.

mod actions;
mod board;
mod model;
mod piece;
mod settings;

use leptos::prelude::*;

use self::model::Model;
use super::app::{app, text};
use crate::nim::words;
use crate::report::play::{message, score_html};
use crate::ui::view::{View, classes, group, html};
use crate::ui::widgets::{button, card, help_button};
use nimlab_core::links::{Link, Settings};
use nimlab_core::play::{NimSetup, Player};

pub fn screen(link: &Link) -> View {
    let mut link_settings = Settings::of(link);
    let setup = NimSetup::read(&mut link_settings);
    app().show_link_errors(&link_settings.errors);
    let model = Model::open(&setup);
    app().report_with(move || message(&model.series.read()));

    let t = text();
    let class = classes(&[
        ("play", true),
        ("against-machine", setup.is_machine(Player::Two)),
        ("limited", setup.rules.takes.is_some()),
    ]);
    let rules = move || match &*model.review.read() {
        Some(review) => words::rules(review.game.rules(), review.game.start().len(), t),
        None => words::rules(setup.rules, setup.heaps.len(), t),
    };
    let tools = group()
        .child(button(t.shell.settings(), move || settings::open(model)).class("quiet"))
        .child(help_button(t.play.help()));
    let top = html::div().class("play-top").child(settings::presets(model)).child(settings::two_players(model));
    html::div()
        .class(class)
        .child(top.child(score(model)))
        .child(card(rules, tools).class("play-table").child(board::view(model)))
        .child(actions::bar(model))
}

fn score(model: Model) -> View {
    let html = move || score_html(&model.series.read(), text());
    html::div().class("play-score").role("group", text().play.score()).html(html)
}
