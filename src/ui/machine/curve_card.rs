use leptos::prelude::*;

use super::{Controls, log};
use crate::export::plot::Frame;
use crate::report::training::chart::Measure;
use crate::report::training::chart::chart;
use crate::report::training::chart::game_at;
use crate::report::training::export;
use crate::ui::app::app;
use crate::ui::view::{View, group, html, memo, when};
use crate::ui::widgets::{Chart, button, card, prose, unhurried_card};
use nimlab_core::training::{Action, Showing};

/// The learning curve, or in its place the words of AI, so that the table stays in view beside them.
pub fn curve_card(controls: Controls) -> View {
    let words = controls.words;
    let shows_words = move || controls.display.read().ai_words;
    let terms = move || controls.with_scene(|scene| words.game().ai_words(scene.graph().position(scene.line.end())));
    let ai_words = move || card(words.t.machine.ai_words(), group()).class("curve ai-words").child(prose(terms));
    group()
        .child(when(shows_words, ai_words))
        .child(when(move || !shows_words(), move || unhurried_card("curve", move || curve(controls))))
}

fn curve(controls: Controls) -> View {
    let (words, t) = (controls.words, controls.words.t);
    let measure = move || controls.display.read().measure;
    // The canvas is painted for each game, and not for each step.
    let shown = memo(move || {
        controls.with_session(|session| {
            let (scene, curve) = (session.scene(), &session.state().progress.curve);
            let cursor = (scene.showing == Showing::Past).then_some(scene.score.games);
            (curve.last(), session.state().tag, cursor, curve.has_dip())
        })
    });
    let progress = move || untrack(|| controls.with_session(|session| session.state().progress.clone()));
    let title = move || match (measure(), shown.get()) {
        (Measure::TotalWins, _) => t.machine.curve_totals().to_owned(),
        (Measure::WinChance, (last, _, None, _)) => t.machine.curve_chance(t.percent(last.win_chance.into())),
        (Measure::WinChance, _) => {
            t.machine.curve_chance(t.percent(controls.with_scene(|scene| scene.machine.win_chance())))
        }
    };
    let draw = move |frame| chart(&progress(), measure(), shown.get().2, frame, t);
    let look_back = move |frame: Frame, place: f32| {
        let games = game_at(&progress(), measure(), frame, place, t);
        if let Some(index) = progress().log.nearest(games) {
            controls.act(Action::LookBack(index));
        }
    };

    let explain_dip = move || app().open_dialog(t.machine.why_dip(), || prose(t.machine.dip()));
    let has_dip = move || shown.get().3 && measure() == Measure::WinChance;
    let shows_totals = move || measure() == Measure::TotalWins;
    let switch = move || {
        let other = if shows_totals() { Measure::WinChance } else { Measure::TotalWins };
        controls.display.write().measure = other;
    };
    let legend = html::span()
        .class("legend")
        .child(html::b().class("won").text("● "))
        .text(t.machine.legend_won())
        .child(html::b().class("lost").text(" × "))
        .text(t.machine.legend_lost());
    let tools = group()
        .child(legend)
        .child(when(has_dip, move || button(t.machine.why_dip(), explain_dip).class("quiet")))
        .child(button(t.machine.show_totals(), switch).class("quiet").pressed(shows_totals))
        .child(button(t.machine.log(), move || log::open(controls)).class("quiet page-only"));
    card(title, tools)
        .child(Chart::new(title, draw, move || export::results(&progress(), words)).on_pick(look_back).view())
}
