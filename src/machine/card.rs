use leptos::either::Either;
use leptos::prelude::*;
use nimlab_core::games::Rules;
use nimlab_core::links::{Link, Named, Screen};

use super::controls::Controls;
use crate::components::{Card, MenuButton, Tools};
use crate::context::use_visit;

/// The card that holds the machine. A frame has no top bar, so its menu is here.
#[component]
pub fn MachineCard(controls: Controls, title: String, class: &'static str, children: Children) -> impl IntoView {
    let (visit, words) = (use_visit(), controls.words);
    view! {
        <Card title class>
            <Tools slot>{visit.is_embedded.then(|| view! { <MenuButton class="quiet" /> })}</Tools>
            {children()}
            <Show when=move || controls.shows_theory()>
                <TheoryLegend rules=words.setup.rules />
            </Show>
        </Card>
    }
}

#[component]
fn TheoryLegend(rules: Rules) -> impl IntoView {
    const MARKS: [char; 3] = ['✓', '▲', '△'];
    let visit = use_visit();
    let t = visit.text.machine;
    let coloured = |piece: &'static str| match piece.strip_suffix(MARKS) {
        Some(words) => {
            let class = if piece.ends_with('✓') { "won" } else { "lost" };
            Either::Left(view! {
                {words}
                <b class=class>{&piece[words.len()..]}</b>
            })
        }
        None => Either::Right(piece),
    };
    let legend = if rules.can_tie() { t.theory_legend_ties() } else { t.theory_legend() };
    let solver = match rules {
        Rules::Cups(cups) if !visit.is_embedded && visit.offers(Screen::Solver) => {
            let link = Link::to(Screen::Solver).with("heaps", cups.pieces).with("takes", cups.takes);
            Some(view! { <a href=visit.href(link.with("play", cups.convention.name()))>{t.why_in_solver()}</a> })
        }
        _ => None,
    };
    view! { <p class="theory-legend">{legend.split_inclusive(MARKS).map(coloured).collect_view()} " " {solver}</p> }
}
