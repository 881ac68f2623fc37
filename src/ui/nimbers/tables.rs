//! The addition and multiplication tables.

use leptos::ev::{self, KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use web_sys::Element;

use super::Model;
use crate::report::nimbers::tables;
use crate::ui::app::text;
use crate::ui::view::{View, group, html};
use crate::ui::widgets::{card, choice, narration, region};
use nimlab_core::nimbers::table::{Law, Operands, Operation, TABLE_SIZES};

pub(super) fn view(model: Model) -> View {
    let t = text();
    let beside = html::div()
        .class("stack")
        .child(choices(model))
        .child(narration(model.words(|playground| tables::sentence(playground.table, text()))))
        .child(html::div().html(move || tables::binary_html(model.0.read().table, t)));
    card(t.nimbers.tables_title(), group()).child(html::div().class("nimbers-tables").child(grid(model)).child(beside))
}

fn grid(model: Model) -> View {
    let choose = move |row, column| model.change(|playground| playground.table.choose(row, column));
    let click = move |event: MouseEvent| {
        let number = |name| event_target::<Element>(&event).get_attribute(name)?.parse::<u32>().ok();
        if let (Some(row), Some(column)) = (number("data-row"), number("data-column")) {
            choose(row as u8, column as u8);
        }
    };
    let key_down = move |event: KeyboardEvent| {
        let Operands { row, column } = model.0.read_untracked().table.chosen;
        match event.key().as_str() {
            "ArrowUp" => choose(row.saturating_sub(1), column),
            "ArrowDown" => choose(row + 1, column),
            "ArrowLeft" => choose(row, column.saturating_sub(1)),
            "ArrowRight" => choose(row, column + 1),
            _ => return,
        }
        event.prevent_default();
    };
    region(text().nimbers.tables_title())
        .class("nimbers-grid")
        .html(move || tables::to_html(model.0.read().table))
        .on(ev::click, click)
        .on(ev::keydown, key_down)
}

fn choices(model: Model) -> View {
    let t = text().nimbers;
    let table = move || model.0.read().table;
    let operations = [(Operation::Sum, t.addition()), (Operation::Product, t.multiplication())];
    let set_operation = move |operation| model.change(|playground| playground.table.operation = operation);
    let size_names = TABLE_SIZES.map(|size| format!("{size} × {size}"));
    let sizes: Vec<(u8, &str)> = TABLE_SIZES.into_iter().zip(size_names.iter().map(String::as_str)).collect();
    let set_size = move |size| model.change(|playground| playground.table.resize(size));
    let laws = [(None, t.one_cell()), (Some(Law::Identity), t.identity()), (Some(Law::Inverses), t.inverses())];
    let set_law = move |law| model.change(|playground| playground.table.law = law);
    html::div()
        .class("nimbers-choices")
        .child(choice(t.table(), &operations, move || table().operation, set_operation))
        .child(choice(text().solver.size(), &sizes, move || table().size, set_size))
        .child(choice(t.show(), &laws, move || table().law, set_law))
}
