//! The Grundy values of a heap game.

use leptos::prelude::*;

use super::Model;
use crate::activity::nimbers::heap_game::{HeapGame, Input, Study};
use crate::report::nimbers::{grundy, tiles};
use crate::report::plot::Frame;
use crate::ui::app::text;
use crate::ui::widgets::{Button, Card, Chart, Field, Narration};

pub(super) fn card(model: Model) -> AnyView {
    let (t, playground) = (text(), model.0);
    let enter = move |input, typed| model.change(|playground| playground.study.enter(input, typed));
    let field = move |(input, label): (Input, &'static str)| {
        view! {
            <Field
                label
                numeric=input != Input::Game
                value=Signal::derive(move || playground.read().study.typed(input).to_owned())
                error=Signal::derive(move || grundy::problem(&playground.read().study, input, t))
                on_input=move |typed| enter(input, typed)
            />
        }
        .into_any()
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
    let presets = HeapGame::PRESETS.into_iter().map(|(game, last_heap)| preset(model, game, last_heap));
    view! {
        <Card title=t.nimbers.games_title() class="nimbers-games" tools=presets.collect_view().into_any()>
            <div class="nimbers-fields">{fields.into_iter().map(field).collect_view()}</div>
            <Narration text=model.words(|playground| grundy::summary(&playground.study, text())) />
            <span class="label">{t.nimbers.chart()}</span>
            <Chart
                name=t.nimbers.chart()
                draw=move |frame: Frame| grundy::chart(&playground.read().study, frame, t)
                table=move || grundy::table(&playground.read_untracked().study, t)
                on_pick=pick
            />
            <div class="nimbers-reached">
                <Narration text=Signal::derive(move || reached().sentence) />
                <ol class="nimbers-tiles" inner_html=move || reached().tiles></ol>
            </div>
        </Card>
    }
    .into_any()
}

fn preset(model: Model, game: &'static str, last_heap: usize) -> AnyView {
    let t = text().nimbers;
    let label = match game {
        HeapGame::KAYLES => t.kayles().to_owned(),
        HeapGame::DAWSONS_CHESS => t.dawson().to_owned(),
        amounts => t.take_preset(amounts.replace(',', ", ")),
    };
    let pressed = Signal::derive(move || model.0.read().study.game().to_string() == game);
    let on_press = move || model.change(|playground| playground.study = Study::new(game, last_heap));
    view! { <Button label class="quiet" pressed on_press /> }.into_any()
}
