use leptos::prelude::*;

use super::{Controls, settings};
use crate::activity::link::{Link, Named, Screen};
use crate::games::Rules;
use crate::ui::app::app;
use crate::ui::widgets::{Button, Card, HelpButton};

/// The card that holds the machine, with the theory, the settings and the help.
#[component]
pub fn TableCard(controls: Controls, title: String, class: &'static str, children: Children) -> impl IntoView {
    let (words, t, display) = (controls.words, controls.words.t, controls.display);
    let theory = Memo::new(move |_| controls.shows_theory());
    let theory_switch = (!app().preferences().answers_hidden).then(|| {
        let toggle = move || display.update(|display| display.theory ^= true);
        view! { <Button label=t.machine.theory() class="quiet" pressed=theory on_press=toggle /> }
    });
    let tools = view! {
        {theory_switch}
        <Button
            label=t.machine.ai_words()
            class="quiet page-only"
            pressed=Signal::derive(move || display.read().ai_words)
            on_press=move || display.update(|display| display.ai_words ^= true)
        />
        <Button label=t.shell.settings() class="quiet" on_press=move || settings::open(controls) />
        <HelpButton prose=words.kit().help(words.rules(), words.learning_rule()) />
    };
    let legend = move || {
        let solver = match words.setup.rules {
            Rules::Cups(cups) if !app().preferences().embedded => {
                let link = Link::to(Screen::Solver)
                    .with("heaps", cups.pieces)
                    .with("takes", cups.takes)
                    .with("play", cups.convention.name());
                Some(view! { <a href=app().with_preferences(link).to_string()>{t.machine.why_in_solver()}</a> })
            }
            _ => None,
        };
        theory.get().then(|| view! { <p class="theory-legend">{t.machine.theory_legend()} " " {solver}</p> })
    };
    view! { <Card title class tools=tools.into_any()>{children()} {legend}</Card> }
}
