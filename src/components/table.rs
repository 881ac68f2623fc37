use leptos::prelude::*;

use crate::context::use_text;
use crate::export::table::{Cell, Table};

#[component]
pub fn DataTable(table: Table) -> impl IntoView {
    let t = use_text();
    let row = |cells: Vec<Cell>| view! { <tr>{cells.iter().map(|cell| view! { <td>{cell.shown(t)}</td> }).collect_view()}</tr> };
    view! {
        <table>
            <thead>
                <tr>{table.head.into_iter().map(|name| view! { <th scope="col">{name}</th> }).collect_view()}</tr>
            </thead>
            <tbody>{table.rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}
