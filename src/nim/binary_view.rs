use leptos::either::Either;
use leptos::prelude::*;
use num_bigint::BigUint;

use super::binary::BinaryTable;
use crate::context::use_text;

/// One page of the table, with the columns marked that hold an odd number of ones.
#[component]
pub fn BinaryColumns(table: BinaryTable, #[prop(optional_no_strip)] wanted_page: Option<usize>) -> impl IntoView {
    let t = use_text().solver;
    let columns = table.columns_on(table.page(wanted_page));
    let place_value = |&(bit, is_odd): &(u64, bool)| {
        let value = if bit < 10 {
            Either::Left(1_u32 << bit)
        } else {
            Either::Right(view! {
                "2"
                <sup>{bit}</sup>
            })
        };
        view! {
            <th scope="col" class="bit" class:odd=is_odd>
                {value}
            </th>
        }
    };
    let row = |(labels, number): &(Vec<String>, BigUint), is_sum: bool| {
        let digit = |&(bit, is_odd): &(u64, bool)| {
            let digit = if number.bit(bit) { Either::Left(view! { <b>"1"</b> }) } else { Either::Right("0") };
            view! {
                <td class="bit" class:odd=is_odd>
                    {digit}
                    {(is_sum && is_odd).then(|| view! { <small>{t.odd()}</small> })}
                </td>
            }
        };
        view! {
            <tr>
                {labels.iter().map(|label| view! { <th scope="row">{label.clone()}</th> }).collect_view()}
                {columns.iter().map(digit).collect_view()}
            </tr>
        }
    };
    let (sum, terms) = table.rows.split_last()?;
    let head = table.head.iter().map(|&name| view! { <th scope="col">{name}</th> }).collect_view();
    let place_values = columns.iter().map(place_value).collect_view();
    let (terms, sum) = (terms.iter().map(|term| row(term, false)).collect_view(), row(sum, true));
    let is_dense = columns.len() > 4;
    Some(view! {
        <table class="binary" class:dense=is_dense>
            <thead>
                <tr>{head} {place_values}</tr>
            </thead>
            <tbody>{terms}</tbody>
            <tfoot>{sum}</tfoot>
        </table>
    })
}
