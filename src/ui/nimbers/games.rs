//! The Grundy values of a heap game.

use leptos::prelude::*;

use super::Model;
use crate::export::plot::Frame;
use crate::report::nimbers::{grundy, tiles};
use crate::ui::app::text;
use crate::ui::view::{View, html};
use crate::ui::widgets::{Chart, Field, button, card, narration};
use nimlab_core::nimbers::heap_game::{HeapGame, Input, Study};

pub(super) fn view(model: Model) -> View {
    let (t, playground) = (text(), model.0);
    let enter = move |input, typed| model.change(|playground| playground.study.enter(input, typed));
    let field = move |(input, label): (Input, &'static str)| {
        Field::new(label, move || playground.read().study.typed(input).to_owned(), move |typed| enter(input, typed))
            .error(move || grundy::problem(&playground.read().study, input, t))
            .numeric(input != Input::Game)
            .view()
    };
    let fields = [
        (Input::Game, t.nimbers.game()),
        (Input::LastHeap, t.nimbers.last_heap()),
        (Input::ChosenHeap, t.nimbers.chosen_heap()),
    ];
    let pick = move |frame: Frame, place: f32| {
        let heap = grundy::heap_at(&playground.read_untracked().study, frame, place, t);
        enter(Input::ChosenHeap, heap.to_string());
    };
    let reached = move || tiles::reached(&playground.read().study, t).unwrap_or_default();
    let options = html::ol().class("nimbers-tiles").html(move || reached().tiles);
    let draw = move |frame| grundy::chart(&playground.read().study, frame, t);
    let table = move || grundy::table(&playground.read_untracked().study, t);
    let presets = HeapGame::PRESETS.into_iter().map(|(game, last_heap)| preset(model, game, last_heap));
    card(t.nimbers.games_title(), presets.collect::<View>())
        .class("nimbers-games")
        .child(html::div().class("nimbers-fields").children(fields.into_iter().map(field)))
        .child(narration(model.words(|playground| grundy::summary(&playground.study, text()))))
        .child(html::span().class("label").text(t.nimbers.chart()))
        .child(Chart::new(t.nimbers.chart(), draw, table).on_pick(pick).view())
        .child(html::div().class("nimbers-reached").child(narration(move || reached().sentence)).child(options))
}

fn preset(model: Model, game: &'static str, last_heap: usize) -> View {
    let t = text().nimbers;
    let label = match game {
        HeapGame::KAYLES => t.kayles().to_owned(),
        HeapGame::DAWSONS_CHESS => t.dawson().to_owned(),
        amounts => t.take_preset(amounts.replace(',', ", ")),
    };
    let pressed = move || model.0.read().study.game().to_string() == game;
    let on_press = move || model.change(|playground| playground.study = Study::new(game, last_heap));
    button(label, on_press).class("quiet").pressed(pressed)
}
