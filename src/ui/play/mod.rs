//! The Play Nim screen.

mod actions;
mod board;
mod model;
mod settings;

use leptos::prelude::*;

use self::model::Model;
use super::app::{app, text};
use super::widgets::{Button, Card, HelpButton, classes};
use crate::activity::link::{Link, Settings};
use crate::activity::play::{Player, Setup};
use crate::report::play::{message, score_html};
use crate::report::solver::words;

pub fn screen(link: &Link) -> AnyView {
    let mut link_settings = Settings::of(link);
    let setup = Setup::read(&mut link_settings);
    app().show_link_errors(&link_settings.errors);
    let model = Model::open(&setup);
    app().report_with(move || message(&model.series.read()));

    let t = text();
    let class = classes(&[
        ("play", true),
        ("against-machine", setup.is_machine(Player::Two)),
        ("limited", setup.rules.takes.is_some()),
    ]);
    let rules = Signal::derive(move || match &*model.review.read() {
        Some(review) => words::rules(review.game.rules(), review.game.start().len(), t),
        None => words::rules(setup.rules, setup.heaps.len(), t),
    });
    let tools = view! {
        <Button label=t.shell.settings() class="quiet" on_press=move || settings::open(model) />
        <HelpButton prose=t.play.help() />
    };

    view! {
        <div class=class>
            <div class="play-top">{settings::presets(model)} {settings::two_players(model)} {score(model)}</div>
            <Card title=rules class="play-table" tools=tools.into_any()>{board::view(model)}</Card>
            {actions::bar(model)}
        </div>
    }
    .into_any()
}

fn score(model: Model) -> AnyView {
    let html = move || score_html(&model.series.read(), text());
    view! { <div class="play-score" role="group" aria-label=text().play.score() inner_html=html></div> }.into_any()
}
