//! The calculator's result, or the place of its mistake.

use crate::report::markup::escape;
use crate::text::Text;
use nimlab_core::nimbers::calculator::{CalcError, MAX_DEPTH, MAX_LENGTH, Mistake, evaluate};

/// How many characters are shown on either side of a mistake.
const CONTEXT: usize = 16;

/// All empty for a blank field, which is no mistake.
#[derive(Clone, Default, PartialEq)]
pub struct Outcome {
    pub value: Option<String>,
    pub problem: Option<String>,
    /// `= 2`, or the expression with its mistake marked.
    pub html: String,
}

impl Outcome {
    pub fn of(expression: &str, t: &Text) -> Self {
        match evaluate(expression) {
            Ok(value) => {
                Self { value: Some(value.0.to_string()), problem: None, html: format!("= <b>{}</b>", value.0) }
            }
            Err(_) if expression.trim().is_empty() => Self::default(),
            Err(error) => Self { value: None, problem: Some(describe(error, t)), html: marked(expression, error.at) },
        }
    }
}

fn describe(CalcError { mistake, at }: CalcError, text: &Text) -> String {
    let t = text.nimbers;
    let cause = match mistake {
        Mistake::TooLong => &t.too_long(MAX_LENGTH),
        Mistake::TooDeep => &t.too_deep(MAX_DEPTH),
        Mistake::TooLarge => t.too_large(),
        Mistake::DivisionByZero => t.division_by_zero(),
        Mistake::ExpectedNumber => t.expected_number(),
        Mistake::ExpectedOperator => t.expected_operator(),
        Mistake::ExpectedOpening => t.expected_opening(),
        Mistake::ExpectedClosing => t.expected_closing(),
        Mistake::UnopenedBracket => t.unopened_bracket(),
        Mistake::BadExponent => t.bad_exponent(),
    };
    t.mistake_at(at as u64 + 1, cause)
}

fn marked(expression: &str, at: usize) -> String {
    let part = |from: usize, count| escape(&expression.chars().skip(from).take(count).collect::<String>());
    let from = at.saturating_sub(CONTEXT);
    let cut = if from > 0 { "…" } else { "" };
    format!("<code>{cut}{}<mark>{}</mark>{}</code>", part(from, at - from), part(at, 1), part(at + 1, CONTEXT))
}

#[cfg(test)]
mod tests {
    use super::Outcome;
    use crate::text::Text;

    #[test]
    fn a_mistake_is_marked_and_the_users_text_stays_text() {
        assert_eq!(Outcome::of("1 ⊕ <b>", Text::english()).html, "<code>1 ⊕ <mark>&lt;</mark>b&gt;</code>");
    }
}
