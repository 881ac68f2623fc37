//! The mex, the construction and the calculator.

use leptos::prelude::*;

use super::Model;
use crate::report::nimbers::{calculator, tiles};
use crate::ui::app::text;
use crate::ui::view::{View, group, html, memo};
use crate::ui::widgets::{Field, button, card, narration, note, row};
use nimlab_core::nimbers::construction::NIMBERS_TO_BUILD;
use nimlab_core::theory;

const EXAMPLES: [&str; 8] =
    ["1 + 1", "2 × 2", "1 / 4", "sqrt(2)", "2^3", "mex(0, 1, 3)", "3141 × 5926", "18446744073709551615^2"];

pub(super) fn mex(model: Model) -> View {
    let (t, playground) = (text().nimbers, model.0);
    let number = move |number: usize| {
        let is_mex = move || theory::mex(&playground.read().picked_numbers()) == number as u128;
        let pressed = move || playground.read().picked[number];
        let on_press = move || model.change(|playground| playground.picked[number] ^= true);
        html::span().class_if("mex", is_mex).child(button(number.to_string(), on_press).pressed(pressed))
    };
    let sentence = model.words(|playground| tiles::mex_sentence(&playground.picked_numbers(), text()));
    card(t.mex_title(), group())
        .class("nimbers-stage")
        .child(html::p().text(t.mex_set()))
        .child(html::div().class("nimbers-set").children((0..playground.read().picked.len()).map(number)))
        .child(html::div().class("nimbers-result").child(narration(sentence)))
        .child(note(t.mex_task()))
}

pub(super) fn build(model: Model) -> View {
    let t = text().nimbers;
    let tiles = model.words(|playground| tiles::built(playground.built, text()).tiles);
    let is_at = move |count| move || model.0.read().built == count;
    let again = button(t.start_again(), move || model.change(|playground| playground.built = 0));
    let next = button(t.next_step(), move || model.change(|playground| playground.built += 1));
    let stage = card(t.build_title(), group()).class("nimbers-stage");
    let bar = html::div()
        .class("action-bar")
        .child(narration(model.words(|playground| tiles::built(playground.built, text()).sentence)))
        .child(again.disabled(is_at(0)))
        .child(next.class("primary").disabled(is_at(NIMBERS_TO_BUILD)));
    group().child(stage.child(html::ol().class("nimbers-tiles built").html(tiles))).child(bar)
}

pub(super) fn calculator(model: Model) -> View {
    let t = text();
    let enter = move |expression: String| model.change(|playground| playground.expression = expression);
    let example = move |&example: &&'static str| button(example, move || enter(example.to_owned())).class("quiet");
    let outcome = memo(move || calculator::Outcome::of(&model.0.read().expression, t));
    let field = Field::new(t.nimbers.expression(), model.words(|playground| playground.expression.clone()), enter);
    card(t.nimbers.calculator_title(), group())
        .class("nimbers-stage nimbers-calculator")
        .child(field.error(move || outcome.get().problem).view())
        .child(html::p().class("nimbers-result").attr("role", "status").html(move || outcome.get().html))
        .child(row().role("group", t.solver.examples()).children(EXAMPLES.iter().map(example)))
}
