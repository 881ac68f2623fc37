use leptos::prelude::*;

use super::{Controls, settings};
use crate::report::markup::escape;
use crate::ui::app::app;
use crate::ui::view::{View, group, html, when};
use crate::ui::widgets::{button, card, help_button};
use nimlab_core::games::Rules;
use nimlab_core::links::{Link, Named, Screen};

/// The card that holds the machine, with the theory, the settings and the help.
pub fn table_card(controls: Controls, title: String, content: View) -> View {
    let (words, t, display) = (controls.words, controls.words.t, controls.display);
    let theory = move || controls.shows_theory();
    let theory_switch = (!app().preferences().answers_hidden)
        .then(|| button(t.machine.theory(), move || display.write().theory ^= true).class("quiet").pressed(theory));
    let words_switch = button(t.machine.ai_words(), move || display.write().ai_words ^= true);
    let tools = group()
        .child(theory_switch)
        .child(words_switch.class("quiet page-only").pressed(move || display.read().ai_words))
        .child(button(t.shell.settings(), move || settings::open(controls)).class("quiet"))
        .child(help_button(&words.game().help(words.rules(), words.learning_rule())));
    let legend = move || {
        let solver = match words.setup.rules {
            Rules::Cups(cups) if !app().preferences().embedded => {
                let link = Link::to(Screen::Solver)
                    .with("heaps", cups.pieces)
                    .with("takes", cups.takes)
                    .with("play", cups.convention.name());
                Some(html::a().attr("href", app().with_preferences(link).to_string()).text(t.machine.why_in_solver()))
            }
            _ => None,
        };
        let marks = |legend: String, (mark, class)| legend.replace(mark, &format!("<b class={class}>{mark}</b>"));
        let legend =
            [("✓", "won"), ("▲", "lost"), ("△", "lost")].into_iter().fold(escape(t.machine.theory_legend()), marks);
        html::p().class("theory-legend").child(html::span().html(legend)).text(" ").child(solver)
    };
    card(title, tools).child(content).child(when(theory, legend))
}
