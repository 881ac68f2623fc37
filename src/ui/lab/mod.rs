//! The lab screen: a question, its set-ups, three charts and the finding.

mod bench;
mod forms;

mod setups;

use leptos::prelude::*;

use super::app::{app, text};
use super::deliver;
use super::widgets::{Button, Card, Chart, HelpButton, Narration, choice};
use crate::activity::lab::Status;
use crate::activity::link::Link;
use crate::report::lab::{self as report, Figure, words};
use bench::Bench;

pub fn screen(link: &Link) -> AnyView {
    let bench = Bench::open(link);
    app().report_with(move || bench.lab.with(report::state));
    // A frame has room for one chart at a time, and offers the questions in a dialog.
    let (questions, charts) = if app().preferences().embedded {
        (None, vec![chart_in_turn(bench)])
    } else {
        let card =
            |figure: Figure| view! { <Card title=figure.title(text())>{chart(bench, figure.into())}</Card> }.into_any();
        (Some(setups::questions(bench)), Figure::ALL.map(card).into())
    };
    view! {
        <div class="lab">
            {questions}
            {setups::panel(bench)}
            <div class="lab-charts">{charts}</div>
            {action_bar(bench)}
        </div>
    }
    .into_any()
}

fn chart_in_turn(bench: Bench) -> AnyView {
    let (shown, t) = (RwSignal::new(Figure::WinChance), text());
    let figures = Figure::ALL.map(|figure| (figure, figure.title(t)));
    let tabs = choice(t.lab.charts(), &figures, move || shown.get(), move |figure| shown.set(figure));
    view! { <div class="card">{tabs} {chart(bench, shown.into())}</div> }.into_any()
}

fn chart(bench: Bench, figure: Signal<Figure>) -> AnyView {
    let (lab, t) = (bench.lab, text());
    view! {
        <Chart
            name=Signal::derive(move || figure.get().title(t).to_owned())
            draw=move |frame| figure.get().draw(&lab.read(), frame, t)
            table=move || figure.get_untracked().table(&lab.read_untracked(), t)
        />
        <p class="lab-note">{move || figure.get().caption(t)}</p>
    }
    .into_any()
}

fn action_bar(bench: Bench) -> AnyView {
    let (lab, t) = (bench.lab, text());
    let finding = Memo::new(move |_| lab.with(|lab| words::finding(lab, t)));
    let label = Signal::derive(move || {
        String::from(match lab.read().status() {
            Status::Running => t.shell.stop(),
            Status::Stopped => t.lab.go_on(),
            Status::Finished => t.lab.run_again(),
        })
    });
    let download = move || deliver::download(lab.with_untracked(|lab| report::csv(lab, t)));
    view! {
        <div class="action-bar">
            <progress
                aria-label=t.lab.progress()
                hidden=move || lab.read().status() == Status::Finished
                max=move || lab.read().progress().1.to_string()
                value=move || lab.read().progress().0.to_string()
            ></progress>
            <Narration text=finding />
            <div class="lab-extras">
                <HelpButton prose=t.lab.help() />
                <Button label=t.shell.download_csv() class="quiet" on_press=download />
            </div>
            <Button label class="primary lab-run" on_press=move || bench.press_main_button() />
        </div>
    }
    .into_any()
}
