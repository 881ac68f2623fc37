//! The addition and multiplication tables.

use leptos::ev::{self, KeyboardEvent, MouseEvent};
use leptos::prelude::*;

use web_sys::Element;

use super::Model;
use crate::activity::nimbers::table::{Cell, Law, Operation, TABLE_SIZES};
use crate::report::nimbers::tables;
use crate::ui::app::text;
use crate::ui::view::{View, group, html};
use crate::ui::widgets::{card, choice, narration};

pub(super) fn view(model: Model) -> View {
    let t = text();
    let table = move || model.0.read().table;
    let choose = move |row, column| model.change(|playground| playground.table.choose(row, column));
    let click = move |event: MouseEvent| {
        let number = |name| event_target::<Element>(&event).get_attribute(name)?.parse::<u32>().ok();
        if let (Some(row), Some(column)) = (number("data-row"), number("data-column")) {
            choose(row as u8, column as u8);
        }
    };
    let key_down = move |event: KeyboardEvent| {
        let Cell { row, column } = untrack(table).chosen;
        match event.key().as_str() {
            "ArrowUp" => choose(row.saturating_sub(1), column),
            "ArrowDown" => choose(row + 1, column),
            "ArrowLeft" => choose(row, column.saturating_sub(1)),
            "ArrowRight" => choose(row, column + 1),
            _ => return,
        }
        event.prevent_default();
    };

    let operations = [(Operation::Sum, t.nimbers.addition()), (Operation::Product, t.nimbers.multiplication())];
    let size_names = TABLE_SIZES.map(|size| format!("{size} × {size}"));
    let sizes: Vec<(u8, &str)> = TABLE_SIZES.into_iter().zip(size_names.iter().map(String::as_str)).collect();
    let laws = [
        (None, t.nimbers.one_cell()),
        (Some(Law::Identity), t.nimbers.identity()),
        (Some(Law::Inverses), t.nimbers.inverses()),
    ];
    let choices = [
        choice(
            t.nimbers.table(),
            &operations,
            move || table().operation,
            move |operation| model.change(|playground| playground.table.operation = operation),
        ),
        choice(
            t.solver.size(),
            &sizes,
            move || table().size,
            move |size| model.change(|playground| playground.table.resize(size)),
        ),
        choice(
            t.nimbers.show(),
            &laws,
            move || table().law,
            move |law| model.change(|playground| playground.table.law = law),
        ),
    ];
    card(t.nimbers.tables_title(), group()).child(
        html::div()
            .class("nimbers-tables")
            .child(
                html::div()
                    .class("nimbers-grid")
                    .role("group", t.nimbers.tables_title())
                    .attr("tabindex", "0")
                    .html(move || tables::to_html(table()))
                    .on(ev::click, click)
                    .on(ev::keydown, key_down),
            )
            .child(
                html::div()
                    .class("stack")
                    .child(html::div().class("nimbers-choices").children(choices))
                    .child(narration(model.words(|playground| tables::sentence(playground.table, text()))))
                    .child(html::div().html(move || tables::binary_html(table(), t))),
            ),
    )
}
