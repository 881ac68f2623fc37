//! Placeholders in messages.
//!
//! `{count}` is the argument of that name, and `{count|coin|coins}` is the plural form that goes
//! with it. Messages that are shown as prose may also use the marks of `report::markup`.

use std::fmt::{Display, Write};

use super::Locale;

pub fn fill(locale: &Locale, wording: &str, arguments: &[(&str, &dyn Display)]) -> String {
    let mut pieces = wording.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for (placeholder, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        let (name, forms) = placeholder.split_once('|').unwrap_or((placeholder, ""));
        if let Some((_, value)) = arguments.iter().find(|(known, _)| *known == name) {
            if forms.is_empty() {
                let _ = write!(filled, "{value}");
            } else {
                let form = (locale.plural_form)(count_in(&value.to_string()));
                filled.extend(forms.split('|').take(form + 1).last());
            }
        }
        filled.push_str(rest);
    }
    filled
}

/// Counts arrive formatted, as in `1,000`.
fn count_in(formatted: &str) -> u64 {
    let digits = formatted.chars().filter_map(|c| c.to_digit(10));
    digits.fold(0, |count: u64, digit| count.saturating_mul(10).saturating_add(digit.into()))
}

/// Runs while compiling, and stops with the name of a message whose placeholders are wrong.
pub const fn check(wordings: &[&str], signatures: &[(&str, &[&str])]) {
    let mut i = 0;
    while i < wordings.len() {
        let (name, arguments) = signatures[i];
        assert!(placeholders_are_known(wordings[i].as_bytes(), arguments), "{}", name);
        i += 1;
    }
}

const fn placeholders_are_known(mut wording: &[u8], arguments: &[&str]) -> bool {
    while let [first, rest @ ..] = wording {
        if *first == b'{' && !starts_with_argument(rest, arguments) {
            return false;
        }
        wording = rest;
    }
    true
}

const fn starts_with_argument(wording: &[u8], mut arguments: &[&str]) -> bool {
    while let [name, others @ ..] = arguments {
        let (name, mut same) = (name.as_bytes(), 0);
        while same < name.len() && same < wording.len() && name[same] == wording[same] {
            same += 1;
        }
        if same == name.len() && same < wording.len() && matches!(wording[same], b'}' | b'|') {
            return true;
        }
        arguments = others;
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::en::LOCALE;

    #[test]
    fn plurals_follow_the_count() {
        let coins = |count: &str| fill(&LOCALE, "{n} {n|coin|coins}.", &[("n", &count)]);
        assert_eq!(coins("0"), "0 coins.");
        assert_eq!(coins("1"), "1 coin.");
        assert_eq!(coins("1,001"), "1,001 coins.");
    }

    #[test]
    fn an_argument_is_never_read_as_a_placeholder() {
        assert_eq!(fill(&LOCALE, "{a} {b}", &[("a", &"{b}"), ("b", &2)]), "{b} 2");
    }

    #[test]
    fn unknown_placeholders_are_found() {
        assert!(placeholders_are_known(b"{n} {n|a|b}", &["m", "n"]));
        assert!(!placeholders_are_known(b"{name}", &["n"]));
        assert!(!placeholders_are_known(b"{n", &["n"]));
    }
}
