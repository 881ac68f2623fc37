//! The game log, from the latest game back.

use leptos::prelude::*;

use super::Controls;
use super::action_bar::MAIN_BUTTON;
use crate::activity::training::{Action, Progress};
use crate::browser::element;
use crate::learning::Score;
use crate::report::training::Words;
use crate::ui::app::app;
use crate::ui::widgets::Button;

const PAGE: usize = 50;

pub fn open(controls: Controls) {
    let t = controls.words.t.machine;
    let progress = controls.settled_state().progress;
    let count = progress.log.entries().len();
    app().open_dialog(t.log(), move || {
        let (progress, shown) = (progress.clone(), RwSignal::new(PAGE));
        let row = move |index| {
            let (headline, details) = describe(&progress, index, controls.words);
            let look_back = move |_| {
                app().close_dialog();
                controls.act(Action::LookBack(index));
                request_animation_frame(|| element::focus(MAIN_BUTTON));
            };
            view! { <button type="button" class="list-item" on:click=look_back><b>{headline}</b> " " <span>{details}</span></button> }
        };
        let more = view! {
            <Button label=t.show_more() disabled=Signal::derive(move || shown.get() >= count) on_press=move || *shown.write() += PAGE />
        };
        view! {
            <p class="muted">{if count == 0 { t.log_empty() } else { t.log_intro() }}</p>
            <div>{move || (0..count).rev().take(shown.get()).map(&row).collect_view()}</div>
            {(count > PAGE).then_some(more)}
        }
        .into_any()
    });
}

fn describe(progress: &Progress, index: usize, words: Words) -> (String, String) {
    let (t, graph, entries) = (words.t, progress.learner.machine().graph(), progress.log.entries());
    let entry = &entries[index];
    let own = entry.score.since(index.checked_sub(1).map_or(Score::default(), |earlier| entries[earlier].score));
    let games = t.number(entry.score.games);
    let headline = match (&entry.line, own.losses) {
        (None, losses) => t.machine.log_summary(games, t.number(losses)),
        (Some(_), 0) => t.machine.log_won(games),
        (Some(_), _) => t.machine.log_lost(games),
    };
    let moves = entry.line.as_ref().map(|line| line.name(graph));
    let details: Vec<String> =
        moves.into_iter().chain([words.changes(graph, &entry.changes)]).filter(|part| !part.is_empty()).collect();
    (headline, details.join(" · "))
}
