//! The frame around the figures that `show=` asks for.

use leptos::prelude::*;

use super::pictures::PicturesButton;
use super::prose::Narration;
use crate::context::use_visit;

/// The few buttons that keep a figure live.
#[slot]
pub struct Live {
    children: Children,
}

#[component]
pub fn FigureFrame(#[prop(into)] caption: Signal<String>, live: Live, children: Children) -> impl IntoView {
    let visit = use_visit();
    view! {
        <div class="figures" style=format!("--figures:{}", visit.figures.count())>
            {children()}
            <div class="action-bar">
                <Narration text=caption />
                {(live.children)()}
                <PicturesButton pictures=move || visit.pictures() />
            </div>
        </div>
    }
}
