//! The Nim heap that each part of a row is worth.

use leptos::prelude::*;
use nimlab_core::play::Group;

use crate::components::{Keyed, Picture, pawn};
use crate::context::use_text;

#[component]
pub fn Worth(#[prop(into)] parts: Signal<Vec<(u16, Vec<Group>)>>) -> impl IntoView {
    let t = use_text().play;
    let group = |Group { size, unpaired }: Group| {
        let pieces = (0..size).map(|_| view! { <Picture drawing=pawn::piece(5.0) /> }).collect_view();
        view! { <i class:unpaired=unpaired>{pieces}</i> }
    };
    let part = move |(size, groups): (u16, Vec<Group>)| {
        let value: u16 = groups.iter().map(|group| group.size).sum();
        view! { <span>{t.is_worth(size, value)} {groups.into_iter().map(group).collect_view()}</span> }
    };
    view! {
        <div class="play-worth">
            <Keyed key=move || parts.get() let:parts>
                {parts.into_iter().map(part).collect_view()}
            </Keyed>
        </div>
    }
}
