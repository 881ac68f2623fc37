//! The pair's own sentence, and handing in.

use leptos::prelude::*;
use nimlab_core::classroom::{HandIn, Team};
use nimlab_core::lessons::Feat;
use nimlab_core::training::Opening;

use super::pair::Pair;
use crate::components::{Field, Picture};
use crate::context::use_text;
use crate::course::{Script, cover};
use crate::machine::{Controls, HandInLine};

#[component]
pub fn SentenceCard(pair: Pair) -> impl IntoView {
    let t = use_text();
    let go_on = move || _ = pair.is_done().then(|| pair.go_to(pair.index + 1));
    view! {
        <div class="card writing">
            <Picture drawing=cover(pair.lesson, t) />
            <Field
                label=Script::of(pair.lesson, t).stem()
                value=move || pair.progress.read().sentence.clone()
                on_input=move |typed| pair.edit(|progress| progress.sentence = typed)
                on_enter=go_on
                most=Team::LONGEST_SENTENCE
            />
        </div>
    }
}

#[component]
pub fn HandInCard(pair: Pair) -> impl IntoView {
    let progress = pair.progress.read_untracked().clone();
    let own = progress.own_machine().as_ref().and_then(Opening::of).map(|opening| Controls::state_of(&opening));
    view! {
        <div class="card writing">
            <HandInLine
                hand_in=HandIn::of_lesson(&progress, own.as_ref())
                name=move || pair.progress.read().name.clone()
                on_name=move |typed| pair.edit(|progress| progress.name = typed)
                sentence=progress.sentence
                on_copy=move || pair.achieve(Feat::Try { won: true })
            />
        </div>
    }
}
