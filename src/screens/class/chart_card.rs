use leptos::prelude::*;
use nimlab_core::classroom::Classroom;
use nimlab_core::training::Setup;

use super::chart::{chart, chart_table};
use super::controls::Controls;
use crate::components::{Card, Chart, LiveText};
use crate::context::use_text;
use crate::machine::Words;

#[component]
pub fn ChartCard(controls: Controls) -> impl IntoView {
    let t = use_text();
    let (title, hand_ins) = (controls.title(t.class.chart_title()), move || controls.with_teams(Classroom::hand_ins));
    view! {
        <Card class="class-chart" title>
            <p class="muted">
                <RulesOnShow controls />
            </p>
            <Chart
                name=title
                draw=move |frame| chart(&hand_ins(), frame, t)
                table=move || chart_table(&hand_ins(), t)
            />
        </Card>
    }
}

/// Says which rules the teams on show played by. If codes came in for others, those can be chosen.
#[component]
fn RulesOnShow(controls: Controls) -> impl IntoView {
    let t = use_text();
    let shown = move || controls.with_teams(Classroom::setup);
    let with_teams = Memo::new(move |_| controls.with_teams(|classroom| classroom.list().setups()));
    let options = move || {
        let mut options = with_teams.get();
        options.extend(options.iter().all(|&(setup, _)| setup != shown()).then(|| (shown(), 0)));
        options
    };
    let summary = move |setup: Setup| Words { t, setup }.summary();
    let only_rules = move || if with_teams.read().is_empty() { String::new() } else { summary(shown()) };
    let choose = move |place: i32| {
        let setup = usize::try_from(place).ok().and_then(|place| options().get(place).map(|&(setup, _)| setup));
        controls.edit(|classroom| classroom.choose(setup));
    };
    let has_choice = move || options().len() > 1;
    view! {
        <Show when=has_choice fallback=move || view! { <LiveText text=only_rules /> }>
            <select aria-label=t.class.rules() on:change:target=move |event| choose(event.target().selected_index())>
                <For each=options key=|(setup, teams)| (setup.link().to_string(), *teams) let((setup, teams))>
                    <option prop:selected=move || setup == shown()>{t.class.list_of(teams, summary(setup))}</option>
                </For>
            </select>
        </Show>
    }
}
