//! The three kinds of variable that a message can declare.

use std::fmt::Display;

use fluent_bundle::FluentValue;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};

use super::direction::isolated;
use super::language::Language;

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

/// Fluent picks plural forms, but leaves the writing of numbers to its user. So a large number takes its
/// written form along, in the one option that holds text.
pub fn prepared(variable: &FluentValue, language: &Language) -> FluentValue<'static> {
    match variable {
        FluentValue::Number(FluentNumber { value, options }) => {
            let number = *value as u64;
            let written = if options.use_grouping { language.number(number) } else { number.to_string() };
            // intl_pluralrules forgets that in Arabic the last two digits decide, unless they are below 3.
            let deciding = if language.code == "ar" && number % 100 >= 3 { number % 100 } else { number };
            // A variant such as `[0]` matches only a number without options.
            let currency = (number >= 100).then_some(written);
            FluentNumber::new(deciding as f64, FluentNumberOptions { currency, ..Default::default() }).into()
        }
        FluentValue::String(text) if language.is_right_to_left => isolated(text).into(),
        other => other.into_owned(),
    }
}

/// Fluent's formatter for what is [`prepared`].
pub fn write<Memoizer>(variable: &FluentValue, _: &Memoizer) -> Option<String> {
    if let FluentValue::Number(number) = variable { number.options.currency.clone() } else { None }
}
