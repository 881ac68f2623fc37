//! The addition and multiplication tables, and what their marked cells mean.

use std::fmt::Write;

use crate::report::solver::binary::BinaryTable;
use crate::text::Text;
use nimlab_core::nimbers::table::{Law, Operands, Operation, OperationTable};
use nimlab_core::solver::comma_list;

/// Each cell has its row and column as `data-row` and `data-column`.
pub fn to_html(view: OperationTable) -> String {
    let sign = if view.operation == Operation::Sum { '⊕' } else { '⊗' };
    let chosen = view.law.is_none().then_some(view.chosen);
    let heading = |html: &mut String, scope: &str, number: u8, is_chosen: bool| {
        let _ = write!(html, "<th scope=\"{scope}\" class=\"{}\">{number}</th>", if is_chosen { "chosen" } else { "" });
    };
    let mut html = format!("<table style=\"--cells:{}\"><tr><th>{sign}</th>", view.size + 1);
    (0..view.size)
        .for_each(|column| heading(&mut html, "col", column, chosen.is_some_and(|cell| cell.column == column)));
    for row in 0..view.size {
        html.push_str("</tr><tr>");
        heading(&mut html, "row", row, chosen.is_some_and(|cell| cell.row == row));
        for column in 0..view.size {
            let cell = Operands { row, column };
            let class = match view.marks(cell) {
                _ if chosen == Some(cell) => "chosen",
                true => "marked",
                false => "",
            };
            let value = view.operation.at(cell);
            let _ = write!(html, "<td class=\"{class}\" data-row=\"{row}\" data-column=\"{column}\">{value}</td>");
        }
    }
    html + "</tr></table>"
}

pub fn sentence(view: OperationTable, t: &Text) -> String {
    let (t, Operands { row, column }, value) = (t.nimbers, view.chosen, view.operation.at(view.chosen));
    match (view.operation, view.law) {
        (Operation::Sum, Some(Law::Identity)) => t.sum_identity().to_owned(),
        (Operation::Sum, Some(Law::Inverses)) => t.sum_inverses().to_owned(),
        (Operation::Product, Some(Law::Identity)) => t.product_identity().to_owned(),
        (Operation::Product, Some(Law::Inverses)) => t.product_inverses().to_owned(),
        (Operation::Sum, None) => {
            t.sum_is_mex(row, column, value, format!("{{{}}}", comma_list(&view.chosen.excluded_sums(), ", ")))
        }
        (Operation::Product, None) if value == 1 => t.product_is_one(row, column),
        (Operation::Product, None) => t.product_is(row, column, value),
    }
}

/// The chosen sum as XOR. Empty where no sum is chosen.
pub fn binary_html(view: OperationTable, t: &Text) -> String {
    if view.operation != Operation::Sum || view.law.is_some() {
        return String::new();
    }
    let Operands { row, column } = view.chosen;
    let rows = [("", row), ("⊕", column), ("=", row ^ column)];
    let rows = rows.map(|(sign, number)| (vec![format!("{sign} {number}")], u32::from(number).into()));
    BinaryTable { head: vec![t.solver.in_binary()], rows: rows.into() }.to_html(None, t.solver.odd())
}
