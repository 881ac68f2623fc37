//! The Play Nim screen.

mod actions;
mod board;
mod model;
mod settings;

use leptos::prelude::*;

use self::model::Model;
use super::app::{app, text};
use super::widgets::{Button, Card, HelpButton};
use crate::activity::link::{Link, Named, Settings};
use crate::activity::play::{Player, Setup};
use crate::report::play::{Names, message};
use crate::report::solver::words;

pub fn screen(link: &Link) -> AnyView {
    let mut link_settings = Settings::of(link);
    let setup = Setup::read(&mut link_settings);
    app().show_link_errors(&link_settings.errors);
    let model = Model::open(&setup);
    app().report_with(move || message(&model.series.read()));

    let t = text();
    let class = if setup.is_machine(Player::Two) { "play against-machine" } else { "play" };
    let rules = Signal::derive(move || match &*model.review.read() {
        Some(review) => words::rules(review.game.rules(), review.game.start().len(), t),
        None => words::rules(setup.rules, setup.heaps.len(), t),
    });
    let tools = view! {
        <Button label=t.shell.settings() class="quiet" on_press=move || settings::open(model) />
        <HelpButton prose=t.play.help() />
    };
    let is_reviewing = Memo::new(move |_| model.review.read().is_some());
    view! {
        <div class=class>
            <div class="play-top">{settings::presets(model)} {settings::two_players(model)} {score(model)}</div>
            <Card title=rules class="play-table" tools=tools.into_any()>{board::view(model)}</Card>
            {actions::bar(model, is_reviewing.into())}
        </div>
    }
    .into_any()
}

fn score(model: Model) -> AnyView {
    let side = move |player: Player| {
        let series = model.series;
        let is_to_move =
            move || series.with(|series| series.game().to_move() == player && series.game().winner().is_none());
        view! {
            <span data-player=player.name() aria-current=move || is_to_move().then_some("true")>
                {Names::of(&series.read_untracked(), text()).name(player)} " " <b>{move || series.read().wins(player)}</b>
            </span>
        }
    };
    view! { <p class="play-score" role="group" aria-label=text().play.score()>{side(Player::One)} " " {side(Player::Two)}</p> }
        .into_any()
}
