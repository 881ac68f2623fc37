//! The addition and multiplication tables.

use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;

use web_sys::Element;

use super::Model;
use crate::activity::nimbers::table::{Cell, Law, Operation, TABLE_SIZES};
use crate::report::nimbers::tables;
use crate::ui::app::text;
use crate::ui::widgets::{Card, Narration, choice};

pub(super) fn card(model: Model) -> AnyView {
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
    view! {
        <Card title=t.nimbers.tables_title()>
            <div class="nimbers-tables">
                <div
                    class="nimbers-grid"
                    role="group"
                    tabindex="0"
                    aria-label=t.nimbers.tables_title()
                    inner_html=move || tables::to_html(table())
                    on:click=click
                    on:keydown=key_down
                ></div>
                <div class="stack">
                    <div class="nimbers-choices">{Vec::from(choices)}</div>
                    <Narration text=model.words(|playground| tables::sentence(playground.table, text())) />
                    <div inner_html=move || tables::binary_html(table(), t)></div>
                </div>
            </div>
        </Card>
    }
    .into_any()
}
