//! The print screen: a choice of sheets beside the pages as they will print.

use leptos::prelude::*;

use super::app::{app, text};
use super::deliver;
use super::machine::SetupForm;
use super::widgets::{Button, Card, choice};
use crate::activity::link::{Link, Settings, Theme};
use crate::activity::print::{Order, Sheet};
use crate::activity::training::Setup;
use crate::browser::page;
use crate::report::drawing::Ink;
use crate::report::print::{pages, sheet_name};
use crate::report::training::Words;

/// All that the screen knows is in its address, so it keeps nothing.
pub fn screen(link: &Link) -> AnyView {
    let (t, mut settings) = (text(), Settings::of(link));
    let order = RwSignal::new(Order::read(&mut settings, app().preferences().answers_hidden));
    app().show_link_errors(&settings.errors);

    let setup = Memo::new(move |_| order.read().setup);
    // A big board takes a while to expand, so that is not done again for each tick of a box. Machines
    // of different games can have equal beads, so each new one counts as a change.
    let machine = Memo::new_with_compare(move |_| setup.get().new_machine(), |_, _| true);
    let pages = Memo::new(move |_| pages(&order.read(), &machine.read(), t));
    let sheets = move || {
        let sheet = |html: &String| view! { <section class="sheet" inner_html=html.clone()></section> };
        pages.read().iter().map(sheet).collect_view()
    };
    let count = Signal::derive(move || pages.read().len());
    view! {
        <div class="print">
            {choices(order, count)}
            <div class="print-pages" style=Ink::css_variables(Theme::Light)>{sheets}</div>
        </div>
    }
    .into_any()
}

fn change(order: RwSignal<Order>, change: &dyn Fn(&mut Order)) {
    order.update(change);
    app().update_address(order.read_untracked().link());
}

fn choices(order: RwSignal<Order>, page_count: Signal<usize>) -> AnyView {
    let t = text();
    let set_setup = move |setup: Option<Setup>| change(order, &|order| order.setup = setup.unwrap_or(order.setup));
    let game = move || order.read().setup.default_of_game();
    let set_game = move |chosen| set_setup(Some(chosen).filter(|&chosen| chosen != untrack(game)));
    let games = [(Setup::cups(), t.shell.cups()), (Setup::hexapawn(), t.shell.hexapawn())];
    let form = move || view! { <SetupForm setup=order.read_untracked().setup on_change=set_setup /> }.into_any();
    let open_form = move || app().open_dialog(t.machine.other_rules(), form);
    let tools = view! { <Button label=t.machine.other_rules() class="quiet" on_press=open_form /> }.into_any();
    let new_puzzles = move || change(order, &|order| order.seed = (page::random_number() % 10_000).to_string());
    let offered = Memo::new(move |_| order.read().offered());
    let is_empty = Signal::derive(move || page_count.get() == 0);
    view! {
        <Card title=t.print.choose() class="print-choices" tools>
            {choice(t.machine.game(), &games, game, set_game)}
            <p class="muted">{move || Words { t, setup: order.read().setup }.summary()}</p>
            <div class="print-sheets">{move || offered.get().into_iter().map(|sheet| tick_box(order, sheet)).collect_view()}</div>
            <Button label=t.print.new_puzzles() class="link" on_press=new_puzzles />
            <Button label=t.print.print() class="primary" disabled=is_empty on_press=deliver::print />
            <p class="muted" role="status">{move || t.print.page_count(page_count.get())}</p>
        </Card>
    }
    .into_any()
}

fn tick_box(order: RwSignal<Order>, sheet: Sheet) -> AnyView {
    view! {
        <label>
            <input
                type="checkbox"
                prop:checked=move || order.read().wants(sheet)
                on:change=move |_| change(order, &|order| order.toggle(sheet))
            />
            {move || sheet_name(sheet, order.read().setup.rules, text())}
        </label>
    }
    .into_any()
}
