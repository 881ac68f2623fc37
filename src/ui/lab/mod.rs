//! The lab screen: a question, its set-ups, three charts and the finding.

mod bench;
mod forms;
mod setups;

use leptos::prelude::*;

use super::app::{app, text};
use crate::report::lab::{self as report, Figure, words};
use crate::ui::app as deliver;
use crate::ui::view::{Source, View, group, html};
use crate::ui::widgets::{Chart, button, card, choice, help_button, narration};
use bench::Bench;
use nimlab_core::lab::LabStatus;
use nimlab_core::links::Link;

pub fn screen(link: &Link) -> View {
    let bench = Bench::open(link);
    app().report_with(move || bench.lab.with(report::state));
    // A frame has room for one chart at a time, and offers the questions in a dialog.
    let (questions, charts) = if app().preferences().embedded {
        (None, vec![chart_in_turn(bench)])
    } else {
        let in_card = |figure: Figure| card(figure.title(text()), group()).child(chart(bench, move || figure));
        (Some(setups::questions(bench)), Figure::ALL.map(in_card).into())
    };
    html::div()
        .class("lab")
        .child(questions)
        .child(setups::panel(bench))
        .child(html::div().class("lab-charts").children(charts))
        .child(action_bar(bench))
}

fn chart_in_turn(bench: Bench) -> View {
    let (shown, t) = (RwSignal::new(Figure::WinChance), text());
    let figures = Figure::ALL.map(|figure| (figure, figure.title(t)));
    let tabs = choice(t.lab.charts(), &figures, move || shown.get(), move |figure| shown.set(figure));
    html::div().class("card").child(tabs).child(chart(bench, move || shown.get()))
}

fn chart(bench: Bench, figure: impl Source<Figure> + Copy) -> View {
    let (lab, t) = (bench.lab, text());
    let draw = move |frame| figure().draw(&lab.read(), frame, t);
    let table = move || figure().table(&lab.read_untracked(), t);
    group()
        .child(Chart::new(move || figure().title(t), draw, table).view())
        .child(html::p().class("lab-note").text(move || figure().caption(t)))
}

fn action_bar(bench: Bench) -> View {
    let (lab, t) = (bench.lab, text());
    let finding = move || lab.with(|lab| words::finding(lab, t));
    let label = move || match lab.read().status() {
        LabStatus::Running => t.shell.stop(),
        LabStatus::Stopped => t.lab.go_on(),
        LabStatus::Finished => t.lab.run_again(),
    };
    let progress = html::progress()
        .attr("aria-label", t.lab.progress())
        .attr("hidden", move || (lab.read().status() == LabStatus::Finished).then_some("hidden"))
        .attr("max", move || lab.read().progress().1.to_string())
        .attr("value", move || lab.read().progress().0.to_string());
    let download = move || deliver::download(lab.with_untracked(|lab| report::csv(lab, t)));
    let download = button(t.shell.download_csv(), download).class("quiet");
    html::div()
        .class("action-bar")
        .child(progress)
        .child(narration(finding))
        .child(html::div().class("lab-extras").child(help_button(t.lab.help())).child(download))
        .child(button(label, move || bench.press_main_button()).class("primary lab-run"))
}
