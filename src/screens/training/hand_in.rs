use leptos::prelude::*;
use nimlab_core::classroom::{HandIn, code};
use nimlab_core::training::State;

use super::export;
use crate::components::deliver::use_delivery;
use crate::components::{Button, CopyField, use_dialogs};
use crate::machine::{Controls, Words};

#[component]
pub fn HandInButton(controls: Controls, #[prop(optional)] class: &'static str) -> impl IntoView {
    let (words, dialogs) = (controls.words, use_dialogs());
    let open = move || {
        let state = controls.stopped_state();
        dialogs.open(words.t.machine.hand_in(), move || view! { <TeamCode words state /> });
    };
    view! {
        <Button class on_press=open>
            {words.t.machine.hand_in()}
        </Button>
    }
}

#[component]
fn TeamCode(words: Words, state: State) -> impl IntoView {
    let (t, delivery, hand_in) = (words.t.class, use_delivery(), HandIn::of(words.setup, &state));
    let (code, games) = (code::write(&hand_in), hand_in.score.games);
    let is_short = code::is_for_reading_aloud(&code);
    view! {
        <p>{if is_short { t.give_code() } else { t.paste_code() }}</p>
        <div class:class-code=is_short>
            <CopyField label=t.your_code() value=code rows=if is_short { 1 } else { 4 } />
        </div>
        <p class="muted">{if games == 0 { t.no_games_yet().to_owned() } else { t.code_holds(games) }}</p>
        <div class="row">
            <Button on_press=move || {
                delivery.download(export::pdf(&state.shown_progress(), words))
            }>{words.t.machine.result_page()}</Button>
        </div>
    }
}
