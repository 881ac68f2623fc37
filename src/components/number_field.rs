use std::ops::RangeInclusive;

use leptos::prelude::*;
use nimlab_core::links::{Allowed, parse_whole};

use super::dialog::use_dialogs;
use super::field::Field;
use crate::context::link_error::ask_for;
use crate::context::use_text;

/// A whole number in a dialog, which takes effect as it is typed. Enter closes the dialog.
#[component]
pub fn NumberField(
    label: &'static str,
    initial: u32,
    range: RangeInclusive<u32>,
    #[prop(into)] on_valid: Callback<u32>,
) -> impl IntoView {
    let (t, dialogs) = (use_text(), use_dialogs());
    let range = u64::from(*range.start())..=u64::from(*range.end());
    let (value, error) = (RwSignal::new(initial.to_string()), RwSignal::new(None));
    let on_input = move |typed: String| {
        let number = parse_whole(&typed).filter(|number| range.contains(number));
        // The digits typed before a number went wrong were never meant.
        on_valid.run(number.map_or(initial, |number| number as u32));
        error.set(number.is_none().then(|| ask_for(&Allowed::Range(range.clone()), t)));
        value.set(typed);
    };
    let on_enter = move || {
        if error.read_untracked().is_none() {
            dialogs.close();
        }
    };
    view! { <Field label value on_input error on_enter numeric=true /> }
}
