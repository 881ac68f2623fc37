//! The mex, the construction and the calculator.

use leptos::prelude::*;

use super::Model;
use crate::activity::nimbers::construction::NIMBERS_TO_BUILD;
use crate::report::nimbers::{calculator, tiles};
use crate::theory;
use crate::ui::app::text;
use crate::ui::widgets::{Button, Card, Field, Narration, classes};

const EXAMPLES: [&str; 8] =
    ["1 + 1", "2 × 2", "1 / 4", "sqrt(2)", "2^3", "mex(0, 1, 3)", "3141 × 5926", "18446744073709551615^2"];

pub(super) fn mex(model: Model) -> AnyView {
    let (t, playground) = (text().nimbers, model.0);
    let number = move |number: usize| {
        let is_mex = move || theory::mex(&playground.read().picked_numbers()) == number as u128;
        let pressed = Signal::derive(move || playground.read().picked[number]);
        let on_press = move || model.change(|playground| playground.picked[number] ^= true);
        view! { <span class=move || classes(&[("mex", is_mex())])><Button label=number.to_string() pressed on_press /></span> }.into_any()
    };
    view! {
        <Card title=t.mex_title() class="nimbers-stage">
            <p>{t.mex_set()}</p>
            <div class="nimbers-set">{(0..playground.read().picked.len()).map(number).collect_view()}</div>
            <div class="nimbers-result">
                <Narration text=model.words(|playground| tiles::mex_sentence(&playground.picked_numbers(), text())) />
            </div>
            <p class="muted">{t.mex_task()}</p>
        </Card>
    }
    .into_any()
}

pub(super) fn build(model: Model) -> AnyView {
    let t = text().nimbers;
    let tiles = model.words(|playground| tiles::built(playground.built, text()).tiles);
    let is_at = move |count| Signal::derive(move || model.0.read().built == count);
    view! {
        <Card title=t.build_title() class="nimbers-stage">
            <ol class="nimbers-tiles built" inner_html=move || tiles.get()></ol>
        </Card>
        <div class="action-bar">
            <Narration text=model.words(|playground| tiles::built(playground.built, text()).sentence) />
            <Button label=t.start_again() disabled=is_at(0) on_press=move || model.change(|playground| playground.built = 0) />
            <Button
                label=t.next_step()
                class="primary"
                disabled=is_at(NIMBERS_TO_BUILD)
                on_press=move || model.change(|playground| playground.built += 1)
            />
        </div>
    }
    .into_any()
}

pub(super) fn calculator(model: Model) -> AnyView {
    let t = text();
    let enter = move |expression: String| model.change(|playground| playground.expression = expression);
    let example = move |&example: &&'static str| {
        view! { <Button label=example class="quiet" on_press=move || enter(example.to_owned()) /> }.into_any()
    };
    let outcome = Memo::new(move |_| calculator::Outcome::of(&model.0.read().expression, t));
    view! {
        <Card title=t.nimbers.calculator_title() class="nimbers-stage nimbers-calculator">
            <Field
                label=t.nimbers.expression()
                value=model.words(|playground| playground.expression.clone())
                error=Signal::derive(move || outcome.get().problem)
                on_input=enter
            />
            <p class="nimbers-result" role="status" inner_html=move || outcome.get().html></p>
            <div class="row" role="group" aria-label=t.solver.examples()>{EXAMPLES.iter().map(example).collect_view()}</div>
        </Card>
    }
    .into_any()
}
