//! The ready-made questions, and the set-ups side by side, which are also the charts' legend.

use leptos::prelude::*;

use super::bench::Bench;
use super::forms;
use crate::report::lab::{badge, words};
use crate::ui::app::{app, text};
use crate::ui::element;
use crate::ui::view::{View, group, html, live, memo};
use crate::ui::widgets::{button, card, picture, prose};
use nimlab_core::lab::{LETTERS, Plan, Question};
use nimlab_core::links::Named;

pub fn questions(bench: Bench) -> View {
    let asking = |&(question, _): &(Question, _)| {
        let pressed = move || bench.plan.read().question() == Some(question);
        let ask = move || {
            bench.change(&|plan| *plan = Plan::asking(question, plan.seed.clone()));
            app().close_dialog();
        };
        button(words::question(question, text()), ask).pressed(pressed)
    };
    let buttons = Question::NAMES.iter().map(asking).collect::<View>();
    html::div().class("lab-questions").role("group", text().lab.questions()).child(buttons)
}

pub fn panel(bench: Bench) -> View {
    let (plan, t) = (bench.plan, text());
    let count = memo(move || plan.read().contenders.len());
    let add = move || {
        bench.change(&Plan::add_contender);
        forms::open_setup(bench, count.get_untracked() - 1);
    };
    let size = move || words::size(&plan.read(), t);
    let is_full = move || count.get() == LETTERS.len();
    let open_questions = move || app().open_dialog(t.lab.questions(), move || questions(bench));
    let tools = group()
        .child(app().preferences().embedded.then(|| button(t.lab.questions(), open_questions).class("quiet")))
        .child(button(size, move || forms::open_size(bench)).class("quiet"))
        .child(button(t.lab.add(), add).class("quiet lab-add").disabled(is_full));
    let title = move || {
        Some(words::common_ground(&plan.read(), t)).filter(|shared| !shared.is_empty()).unwrap_or(t.lab.setups().into())
    };
    let setups = move || (0..count.get()).map(|index| setup(bench, index, count.get() > 1)).collect::<View>();
    card(title, tools).class("lab-plan").child(html::div().class("lab-setups").child(live(setups)))
}

fn setup(bench: Bench, index: usize, is_removable: bool) -> View {
    let t = text();
    let name = t.lab.setup_named(LETTERS[index]);
    let change = if is_removable { "✎" } else { t.lab.change() };
    let remove = move || {
        bench.change(&|plan| plan.remove_contender(index));
        element::focus(".lab-add");
    };
    let tools = html::div()
        .class("tools")
        .child(button(change, move || forms::open_setup(bench, index)).named(t.lab.change()).class("quiet"))
        .child(is_removable.then(|| button("×", remove).named(t.lab.remove()).class("quiet")));
    html::div()
        .class("lab-setup")
        .role("group", name)
        .child(picture(badge(index).to_svg()))
        .child(html::h3().text(move || words::name(&bench.plan.read(), index, t)))
        .child(tools)
        .child(prose(move || words::card(&bench.lab.read(), index, t)))
}
