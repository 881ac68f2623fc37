//! The print screen: a choice of sheets beside the pages as they will print.

use leptos::ev;
use leptos::prelude::*;

use super::app::{app, text};
use super::deliver;
use super::machine::setup_form;
use crate::activity::link::{Link, Settings, Theme};
use crate::activity::print::{Order, Sheet};
use crate::activity::training::Setup;
use crate::browser::page;
use crate::report::drawing::Ink;
use crate::report::print::{pages, sheet_name};
use crate::report::training::Words;
use crate::ui::view::{Source, View, html, live};
use crate::ui::widgets::{button, card, choice, note};

/// All that the screen knows is in its address, so it keeps nothing.
pub fn screen(link: &Link) -> View {
    let (t, mut settings) = (text(), Settings::of(link));
    let order = RwSignal::new(Order::read(&mut settings, app().preferences().answers_hidden));
    app().show_link_errors(&settings.errors);

    let setup = Memo::new(move |_| order.read().setup);
    // A big board takes a while to expand, so that is not done again for each tick of a box. Machines
    // of different games can have equal beads, so each new one counts as a change.
    let machine = Memo::new_with_compare(move |_| setup.get().new_machine(), |_, _| true);
    let pages = Memo::new(move |_| pages(&order.read(), &machine.read(), t));
    let sheets = move || {
        let sheet = |html: &String| html::section().class("sheet").html(html.clone());
        pages.read().iter().map(sheet).collect::<View>()
    };
    let count = move || pages.read().len();
    html::div()
        .class("print")
        .child(choices(order, count))
        .child(html::div().class("print-pages").attr("style", Ink::css_variables(Theme::Light)).child(live(sheets)))
}

fn change(order: RwSignal<Order>, change: &dyn Fn(&mut Order)) {
    order.update(change);
    app().update_address(order.read_untracked().link());
}

fn choices(order: RwSignal<Order>, page_count: impl Source<usize> + Copy) -> View {
    let t = text();
    let set_setup = move |setup: Option<Setup>| change(order, &|order| order.setup = setup.unwrap_or(order.setup));
    let game = move || order.read().setup.default_of_game();
    let set_game = move |chosen| set_setup(Some(chosen).filter(|&chosen| chosen != untrack(game)));
    let games = [(Setup::cups(), t.shell.cups()), (Setup::hexapawn(), t.shell.hexapawn())];
    let form = move || setup_form(order.read_untracked().setup, set_setup);
    let open_form = move || app().open_dialog(t.machine.other_rules(), form);
    let tools = button(t.machine.other_rules(), open_form).class("quiet");
    let new_puzzles = move || change(order, &|order| order.seed = (page::random_number() % 10_000).to_string());
    let offered = Memo::new(move |_| order.read().offered());
    let is_empty = move || page_count() == 0;
    card(t.print.choose(), tools)
        .class("print-choices")
        .child(choice(t.machine.game(), &games, game, set_game))
        .child(note(move || Words { t, setup: order.read().setup }.summary()))
        .child(
            html::div()
                .class("print-sheets")
                .child(live(move || offered.get().into_iter().map(|sheet| tick_box(order, sheet)).collect::<View>())),
        )
        .child(button(t.print.new_puzzles(), new_puzzles).class("link"))
        .child(button(t.print.print(), deliver::print).class("primary").disabled(is_empty))
        .child(html::p().class("muted").attr("role", "status").text(move || t.print.page_count(page_count())))
}

fn tick_box(order: RwSignal<Order>, sheet: Sheet) -> View {
    html::label()
        .child(
            html::input()
                .attr("type", "checkbox")
                .attr("checked", if order.read_untracked().wants(sheet) { "checked" } else { "" })
                .on(ev::change, move |_| change(order, &|order| order.toggle(sheet))),
        )
        .text(move || sheet_name(sheet, order.read().setup.rules, text()))
}
