//! The print screen: a choice of sheets beside the pages as they will print.

use leptos::ev;
use leptos::prelude::*;

use super::app::{app, text};
use super::setup::{game_choice, setup_form};
use crate::export::drawing::Ink;
use crate::export::drawing::Theme;
use crate::machine::Words;
use crate::platform::page;
use crate::report::print::{pages, sheet_name};
use crate::ui::app as deliver;
use crate::ui::view::{Source, View, html, live, memo};
use crate::ui::widgets::{button, card, note};
use nimlab_core::links::{Link, Settings};
use nimlab_core::print::{PrintJob, Sheet};

/// All that the screen knows is in its address, so it keeps nothing.
pub fn screen(link: &Link) -> View {
    let (t, mut settings) = (text(), Settings::of(link));
    let job = RwSignal::new(PrintJob::read(&mut settings, app().preferences().answers_hidden));
    app().show_link_errors(&settings.errors);

    let setup = memo(move || job.read().setup);
    // A big board takes a while to expand, so that is not done again for each tick of a box. Machines
    // of different games can have equal beads, so the set-up goes with it.
    let machine = memo(move || (setup.get(), setup.get().new_machine()));
    let pages = memo(move || pages(&job.read(), &machine.read().1, t));
    let sheets = move || {
        let sheet = |html: &String| html::section().class("sheet").html(html.clone());
        pages.read().iter().map(sheet).collect::<View>()
    };
    let count = move || pages.read().len();
    html::div()
        .class("print")
        .child(choices(job, count))
        .child(html::div().class("print-pages").attr("style", Ink::css_variables(Theme::Light)).child(live(sheets)))
}

fn change(job: RwSignal<PrintJob>, change: &dyn Fn(&mut PrintJob)) {
    job.update(change);
    app().update_address(job.read_untracked().link());
}

fn choices(job: RwSignal<PrintJob>, page_count: impl Source<usize> + Copy) -> View {
    let t = text();
    let setup = move || job.read().setup;
    let set_setup = move |setup| change(job, &|job| job.setup = setup);
    let form = move || setup_form(untrack(setup), move |valid| valid.map_or((), set_setup));
    let open_form = move || app().open_dialog(t.machine.other_rules(), form);
    let tools = button(t.machine.other_rules(), open_form).class("quiet");
    let new_puzzles = move || change(job, &|job| job.seed = (page::random_number() % 10_000).to_string());
    let offered = memo(move || job.read().offered());
    let tick_boxes = move || offered.get().into_iter().map(|sheet| tick_box(job, sheet)).collect::<View>();
    let is_empty = move || page_count() == 0;
    card(t.print.choose(), tools)
        .class("print-choices")
        .child(game_choice(setup, set_setup))
        .child(note(move || Words { t, setup: setup() }.summary()))
        .child(html::div().class("print-sheets").child(live(tick_boxes)))
        .child(button(t.print.new_puzzles(), new_puzzles).class("link"))
        .child(button(t.print.print(), deliver::print).class("primary").disabled(is_empty))
        .child(html::p().class("muted").attr("role", "status").text(move || t.print.page_count(page_count())))
}

fn tick_box(job: RwSignal<PrintJob>, sheet: Sheet) -> View {
    let input = html::input()
        .attr("type", "checkbox")
        .attr("checked", if job.read_untracked().wants(sheet) { "checked" } else { "" })
        .on(ev::change, move |_| change(job, &|job| job.toggle(sheet)));
    html::label().child(input).text(move || sheet_name(sheet, job.read().setup.rules, text()))
}
