use leptos::prelude::*;

use super::{Controls, log};
use crate::activity::training::{Action, Showing};
use crate::report::plot::Frame;
use crate::report::training::{Measure, chart, export, game_at};
use crate::ui::app::app;
use crate::ui::widgets::{Button, Card, Chart, Prose};

/// The learning curve, or in its place the words of AI, so that the table stays in view beside them.
#[component]
pub fn CurveCard(controls: Controls) -> impl IntoView {
    let words = controls.words;
    let shows_words = Memo::new(move |_| controls.display.read().ai_words);
    let prose = move || controls.with_scene(|scene| words.kit().ai_words(scene.graph().position(scene.line.end())));
    move || {
        if shows_words.get() {
            view! { <Card title=words.t.machine.ai_words() class="curve ai-words"><Prose text=Signal::derive(prose) /></Card> }.into_any()
        } else {
            curve(controls)
        }
    }
}

fn curve(controls: Controls) -> AnyView {
    let (words, t) = (controls.words, controls.words.t);
    let measure = Memo::new(move |_| controls.display.read().measure);
    // The canvas is painted for each game, and not for each step.
    let shown = Memo::new(move |_| {
        controls.with_session(|session| {
            let (scene, curve) = (session.scene(), &session.state().progress.curve);
            let cursor = (scene.showing == Showing::Past).then_some(scene.score.games);
            (curve.last(), session.state().tag, cursor, curve.has_dip())
        })
    });
    let progress = move || untrack(|| controls.with_session(|session| session.state().progress.clone()));
    let title = Signal::derive(move || match (measure.get(), shown.get()) {
        (Measure::TotalWins, _) => t.machine.curve_totals().to_owned(),
        (Measure::WinChance, (last, _, None, _)) => t.machine.curve_chance(t.percent(last.win_chance.into())),
        (Measure::WinChance, _) => {
            t.machine.curve_chance(t.percent(controls.with_scene(|scene| scene.machine.win_chance())))
        }
    });
    let draw = move |frame| chart(&progress(), measure.get(), shown.get().2, frame, t);
    let look_back = move |frame: Frame, place: f32| {
        let games = game_at(&progress(), measure.get(), frame, place, t);
        if let Some(index) = progress().log.nearest(games) {
            controls.act(Action::LookBack(index));
        }
    };

    let explain_dip =
        move || app().open_dialog(t.machine.why_dip(), || view! { <Prose text=t.machine.dip() /> }.into_any());
    let has_dip = Memo::new(move |_| shown.get().3 && measure.get() == Measure::WinChance);
    let shows_totals = Signal::derive(move || measure.get() == Measure::TotalWins);
    let switch = move || {
        controls.display.write().measure =
            if shows_totals.get_untracked() { Measure::WinChance } else { Measure::TotalWins }
    };
    let tools = view! {
        <span class="legend"><b class="won">"● "</b>{t.machine.legend_won()} <b class="lost">" × "</b>{t.machine.legend_lost()}</span>
        {move || has_dip.get().then(|| view! { <Button label=t.machine.why_dip() class="quiet" on_press=explain_dip /> })}
        <Button label=t.machine.show_totals() class="quiet" pressed=shows_totals on_press=switch />
        <Button label=t.machine.log() class="quiet page-only" on_press=move || log::open(controls) />
    };
    view! {
        <Card title class="curve" tools=tools.into_any()>
            <Chart name=title draw table=move || export::results(&progress(), words) on_pick=look_back />
        </Card>
    }
    .into_any()
}
