//! The lab: a question, its set-ups, three charts and the finding.

mod charts;
mod controls;
mod forms;
mod results;
mod setups;
mod tables;
#[cfg(test)]
mod tests;
mod words;

use leptos::either::Either;
use leptos::prelude::*;
use nimlab_core::lab::LabStatus;

use crate::components::deliver::use_delivery;
use crate::components::{Button, Card, Chart, Choice, HelpButton, LiveText, Narration};
use crate::context::{use_text, use_visit};
use charts::Figure;
use controls::Controls;
use setups::{Questions, SetupsCard};

#[component]
pub fn LabScreen() -> impl IntoView {
    let (visit, controls) = (use_visit(), Controls::open());
    visit.report_with(move || results::message(&controls.lab.read()));
    // A frame has room for one chart at a time, and offers the questions in a dialog.
    let in_card = move |figure: Figure| {
        view! {
            <Card title=figure.title(visit.text)>
                <LabChart controls figure />
            </Card>
        }
    };
    let charts = match visit.is_embedded {
        true => Either::Left(view! { <ChartsInTurn controls /> }),
        false => Either::Right(Figure::ALL.map(in_card)),
    };
    view! {
        <div class="lab">
            <Show when=move || !visit.is_embedded>
                <Questions controls />
            </Show>
            <SetupsCard controls />
            <div class="lab-charts">{charts}</div>
            <ActionBar controls />
        </div>
    }
}

#[component]
fn ChartsInTurn(controls: Controls) -> impl IntoView {
    let (t, shown) = (use_text(), RwSignal::new(Figure::WinChance));
    let options = Figure::ALL.map(|figure| (figure, figure.title(t)));
    view! {
        <div class="card">
            <Choice
                label=t.lab.charts()
                options
                current=move || shown.get()
                on_choose=move |figure| shown.set(figure)
            />
            <LabChart controls figure=shown />
        </div>
    }
}

#[component]
fn LabChart(controls: Controls, #[prop(into)] figure: Signal<Figure>) -> impl IntoView {
    let (t, lab) = (use_text(), controls.lab);
    view! {
        <Chart
            name=move || figure.get().title(t).to_owned()
            draw=move |frame| figure.get().draw(&lab.read(), frame, t)
            table=move || figure.get().table(&lab.read(), t)
        />
        <p class="lab-note" prop:textContent=move || figure.get().caption(t)></p>
    }
}

#[component]
fn ActionBar(controls: Controls) -> impl IntoView {
    let (t, lab, delivery) = (use_text(), controls.lab, use_delivery());
    let label = move || match lab.read().status() {
        LabStatus::Running => t.shell.stop(),
        LabStatus::Stopped => t.lab.go_on(),
        LabStatus::Finished => t.lab.run_again(),
    };
    view! {
        <div class="action-bar">
            <progress
                aria-label=t.lab.progress()
                hidden=move || lab.read().status() == LabStatus::Finished
                max=move || lab.read().progress().1
                value=move || lab.read().progress().0
            ></progress>
            <Narration text=move || words::finding(&lab.read(), t) />
            <div class="lab-extras">
                <HelpButton help=t.lab.help() />
                <Button class="quiet" on_press=move || delivery.download(tables::csv(&lab.read(), t))>
                    {t.shell.download_csv()}
                </Button>
            </div>
            <Button class="primary lab-run" on_press=move || controls.press_main_button()>
                <LiveText text=move || label().to_owned() />
            </Button>
        </div>
    }
}
