//! The three kinds of variable that a message can declare.

use std::fmt::Display;

use fluent_bundle::FluentValue;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};

pub fn count(count: impl TryInto<u64>) -> FluentValue<'static> {
    count.try_into().unwrap_or_default().into()
}

/// What is not a number, such as a pawn's move, stays text.
pub fn number(number: impl Display) -> FluentValue<'static> {
    let written = number.to_string();
    let options = FluentNumberOptions { use_grouping: false, ..Default::default() };
    written.parse::<u32>().map_or_else(|_| written.into(), |number| FluentNumber::new(number.into(), options).into())
}

pub fn text(text: impl Display) -> FluentValue<'static> {
    text.to_string().into()
}
