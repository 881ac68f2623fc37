//! The game log, from the latest game back.

use leptos::prelude::*;

use super::Controls;
use crate::machine::Words;
use crate::ui::app::app;
use crate::ui::element;
use crate::ui::view::{View, group, html, live};
use crate::ui::widgets::{MAIN_BUTTON, button, list_item, note};
use nimlab_core::learning::Score;
use nimlab_core::training::{Action, Progress};

const PAGE: usize = 50;

pub fn open(controls: Controls) {
    let t = controls.words.t.machine;
    let progress = controls.settled_state().progress;
    let count = progress.log.entries().len();
    app().open_dialog(t.log(), move || {
        let (progress, shown) = (progress.clone(), RwSignal::new(PAGE));
        let row = move |index| {
            let (headline, details) = describe(&progress, index, controls.words);
            let look_back = move || {
                app().close_dialog();
                controls.act(Action::LookBack(index));
                element::focus_soon(MAIN_BUTTON);
            };
            list_item(headline, details, look_back)
        };
        let more = button(t.show_more(), move || *shown.write() += PAGE).disabled(move || shown.get() >= count);
        group()
            .child(note(if count == 0 { t.log_empty() } else { t.log_intro() }))
            .child(html::div().child(live(move || (0..count).rev().take(shown.get()).map(&row).collect::<View>())))
            .child((count > PAGE).then_some(more))
    });
}

fn describe(progress: &Progress, index: usize, words: Words) -> (String, String) {
    let (t, graph, entries) = (words.t, progress.learner.machine().graph(), progress.log.entries());
    let entry = &entries[index];
    let own = entry.score.since(index.checked_sub(1).map_or(Score::default(), |earlier| entries[earlier].score));
    let games = entry.score.games;
    let headline = match (&entry.line, own.losses) {
        (None, losses) => t.machine.log_summary(games, losses),
        (Some(_), 0) => t.machine.log_won(games),
        (Some(_), _) => t.machine.log_lost(games),
    };
    let moves = entry.line.as_ref().map(|line| words.moves_by_side(graph, line));
    let details: Vec<String> =
        moves.into_iter().chain([words.changes(graph, &entry.changes)]).filter(|part| !part.is_empty()).collect();
    (headline, details.join(" · "))
}
