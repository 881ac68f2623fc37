use leptos::prelude::*;
use nimlab_core::classroom::{HandIn, Team};

use super::export;
use crate::components::deliver::use_delivery;
use crate::components::{Button, Field};
use crate::machine::{Controls, HandInLine};

#[component]
pub fn HandInForm(controls: Controls) -> impl IntoView {
    let (words, all, delivery, state) = (controls.words, controls.all, use_delivery(), controls.stopped_state());
    let (t, hand_in) = (words.t, HandIn::of(words.setup, &state));
    let sentence = move || all.read().team_sentence.clone();
    view! {
        {(hand_in.score.games == 0).then(|| view! { <p class="notice">{t.class.no_games_yet()}</p> })}
        <Field
            label=format!("{} …", t.machine.result_sentence())
            value=sentence
            on_input=move |typed| all.write().team_sentence = typed
            most=Team::LONGEST_SENTENCE
        />
        <HandInLine
            hand_in
            name=move || all.read().team_name.clone()
            on_name=move |typed| all.write().team_name = typed
            sentence
        />
        <div class="row">
            <Button on_press=move || {
                delivery.pdf(export::document(&state.shown_progress(), words))
            }>{t.machine.result_page()}</Button>
        </div>
    }
}
