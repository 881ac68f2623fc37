//! The ready-made questions, and the set-ups side by side, which are also the charts' legend.

use leptos::prelude::*;

use super::bench::Bench;
use super::forms;
use crate::activity::lab::{LETTERS, Plan, Question};
use crate::activity::link::Named;
use crate::browser::element;
use crate::report::lab::{badge, words};
use crate::ui::app::{app, text};
use crate::ui::widgets::{Button, Card, Picture, Prose};

pub fn questions(bench: Bench) -> AnyView {
    let button = |&(question, _): &(Question, _)| {
        let pressed = Signal::derive(move || bench.plan.read().question() == Some(question));
        let ask = move || {
            bench.change(&|plan| *plan = Plan::asking(question, plan.seed.clone()));
            app().close_dialog();
        };
        view! { <Button label=words::question(question, text()) pressed on_press=ask /> }
    };
    let buttons = Question::NAMES.iter().map(button).collect_view();
    view! { <div class="lab-questions" role="group" aria-label=text().lab.questions()>{buttons}</div> }.into_any()
}

pub fn panel(bench: Bench) -> AnyView {
    let (plan, t) = (bench.plan, text());
    let count = Memo::new(move |_| plan.read().contenders.len());
    let add = move || {
        bench.change(&Plan::add_contender);
        forms::open_setup(bench, count.get_untracked() - 1);
    };
    let size = Signal::derive(move || words::size(&plan.read(), t));
    let is_full = Signal::derive(move || count.get() == LETTERS.len());
    let open_questions = move || app().open_dialog(t.lab.questions(), move || questions(bench));
    let tools = view! {
        {app().preferences().embedded.then(|| view! { <Button label=t.lab.questions() class="quiet" on_press=open_questions /> })}
        <Button label=size class="quiet" on_press=move || forms::open_size(bench) />
        <Button label=t.lab.add() class="quiet lab-add" disabled=is_full on_press=add />
    };
    let title = Signal::derive(move || {
        Some(words::common_ground(&plan.read(), t)).filter(|shared| !shared.is_empty()).unwrap_or(t.lab.setups().into())
    });
    view! {
        <Card title tools=tools.into_any() class="lab-plan">
            <div class="lab-setups">
                {move || (0..count.get()).map(|index| setup(bench, index, count.get() > 1)).collect_view()}
            </div>
        </Card>
    }
    .into_any()
}

fn setup(bench: Bench, index: usize, is_removable: bool) -> AnyView {
    let t = text();
    let name = t.lab.setup_named(LETTERS[index]);
    let change = if is_removable { "✎" } else { t.lab.change() };
    let remove = move || {
        bench.change(&|plan| plan.remove_contender(index));
        element::focus(".lab-add");
    };
    view! {
        <div class="lab-setup" role="group" aria-label=name>
            <Picture drawing=badge(index) />
            <h3>{move || words::name(&bench.plan.read(), index, t)}</h3>
            <div class="tools">
                <Button label=change name=t.lab.change() class="quiet" on_press=move || forms::open_setup(bench, index) />
                {is_removable.then(|| view! { <Button label="×" name=t.lab.remove() class="quiet" on_press=remove /> })}
            </div>
            <Prose text=Signal::derive(move || words::card(&bench.lab.read(), index, t)) />
        </div>
    }
    .into_any()
}
