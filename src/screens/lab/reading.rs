//! Within a lesson, the pupils read the result off the chart themselves.

use leptos::prelude::*;
use nimlab_core::lab::LabStatus;
use nimlab_core::lessons::Feat;

use super::charts::badge;
use super::controls::Controls;
use super::results::{letter, series};
use crate::components::{Button, Narration, Picture};
use crate::context::use_visit;

#[component]
pub fn PickTheFastest(controls: Controls) -> impl IntoView {
    let (visit, lab) = (use_visit(), controls.lab);
    let t = visit.text.lab;
    let pick = move |index: usize| {
        let lab = lab.read_untracked();
        let games =
            series(&lab).into_iter().filter_map(|(index, results)| Some((results.games_until_perfect(50)?, index)));
        let won = games.min().is_some_and(|(_, fastest)| fastest == index);
        visit.achieve(Feat::Try { won });
        visit.set_prompt((!won).then(|| t.look_again(letter(index))));
    };
    let button = move |index: usize| {
        view! {
            <Button
                class="lab-pick"
                name=t.setup_named(letter(index))
                disabled=move || lab.read().status() != LabStatus::Finished
                on_press=move || pick(index)
            >
                <Picture drawing=badge(index) />
            </Button>
        }
    };
    view! {
        <div class="action-bar">
            <Narration text=t.tap_the_fastest() />
            {(0..controls.plan.read_untracked().contenders.len()).map(button).collect_view()}
        </div>
    }
}
