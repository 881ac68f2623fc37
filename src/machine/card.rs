use leptos::either::Either;
use leptos::prelude::*;
use nimlab_core::games::Rules;
use nimlab_core::links::{Link, Named, Screen};

use super::controls::Controls;
use super::settings::MachineSettings;
use crate::components::{Button, Card, HelpButton, Tools, use_dialogs};
use crate::context::use_visit;

/// The card that holds the machine, with the theory, the settings and the help.
#[component]
pub fn MachineCard(controls: Controls, title: String, class: &'static str, children: Children) -> impl IntoView {
    let (visit, dialogs) = (use_visit(), use_dialogs());
    let (words, t, all) = (controls.words, visit.text, controls.all);
    let open_settings = move || dialogs.open(t.shell.settings(), move || view! { <MachineSettings controls /> });
    view! {
        <Card title class>
            <Tools slot>
                <Show when=move || !visit.answers_hidden>
                    <Button
                        class="quiet"
                        pressed=move || controls.shows_theory()
                        on_press=move || all.write().display.theory ^= true
                    >
                        {t.machine.theory()}
                    </Button>
                </Show>
                <Button
                    class="quiet page-only"
                    pressed=move || all.read().display.ai_words
                    on_press=move || all.write().display.ai_words ^= true
                >
                    {t.machine.ai_words()}
                </Button>
                <Button class="quiet" on_press=open_settings>
                    {t.shell.settings()}
                </Button>
                <HelpButton help=move || words.game().help(words.rules(), words.learning_rule()) />
            </Tools>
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
        Rules::Cups(cups) if !visit.is_embedded => {
            let link = Link::to(Screen::Solver).with("heaps", cups.pieces).with("takes", cups.takes);
            Some(view! { <a href=visit.href(link.with("play", cups.convention.name()))>{t.why_in_solver()}</a> })
        }
        _ => None,
    };
    view! { <p class="theory-legend">{legend.split_inclusive(MARKS).map(coloured).collect_view()} " " {solver}</p> }
}
