//! One Fluent file. It is parsed when its first message is asked for.

use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::memoizer::MemoizerKind;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::language::Language;

pub struct Messages {
    language: &'static Language,
    source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
    /// The messages without variables that have been asked for.
    plain: Mutex<BTreeMap<&'static str, &'static str>>,
}

impl Messages {
    pub fn new(language: &'static Language, source: &'static str) -> Self {
        Self { language, source, bundle: OnceLock::new(), plain: Mutex::default() }
    }

    pub fn plain(&self, key: &'static str) -> &'static str {
        let mut known = self.plain.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(key).or_insert_with(|| self.fill(key, Vec::new()).leak())
    }

    /// The build has checked every file, so Fluent has no errors to report.
    pub fn fill(&self, key: &str, variables: Vec<(&'static str, FluentValue)>) -> String {
        let bundle = self.bundle.get_or_init(|| self.parse());
        let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else { return key.to_owned() };
        bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(variables)), &mut Vec::new()).into_owned()
    }

    fn parse(&self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.language.code.parse().into_iter().collect());
        // Isolation marks would end up in CSV cells and PDFs.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(with_thousands_marks));
        bundle
            .add_resource_overriding(FluentResource::try_new(self.source.to_owned()).unwrap_or_else(|(read, _)| read));
        bundle
    }
}

/// Fluent picks plural forms, but leaves the writing of numbers to its user.
fn with_thousands_marks(value: &FluentValue, languages: &impl MemoizerKind) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let write = |language: &&'static Language| language.number(number.value as u64);
    number.options.use_grouping.then(|| languages.with_try_get_threadsafe((), write).ok())?
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::variable::{count, number, text};

    static POLISH: Language =
        Language { code: "pl", name: "Polski", decimal_mark: ',', thousands_mark: ' ', csv_separator: b';' };
    const COINS: &str = "coins = { $n } { $n ->\n [one] moneta\n [few] monety\n *[many] monet\n }";

    fn coins(variable: FluentValue) -> String {
        Messages::new(&POLISH, COINS).fill("coins", vec![("n", variable)])
    }

    /// The forms are those of Unicode's plural rules for Polish.
    #[test]
    fn a_count_gets_the_languages_plural_form() {
        assert_eq!([1, 2, 12, 22].map(|n| coins(count(n))), ["1 moneta", "2 monety", "12 monet", "22 monety"]);
    }

    #[test]
    fn a_count_gets_the_languages_thousands_marks() {
        let german = Messages::new(Language::for_tag("de").unwrap(), "games = { $n } Spiele");
        assert_eq!(german.fill("games", vec![("n", count(1_234_567))]), "1.234.567 Spiele");
    }

    #[test]
    fn a_number_that_names_something_gets_no_marks() {
        assert_eq!([number(1_022), number("b2")].map(coins), ["1022 monety", "b2 monet"]);
    }

    #[test]
    fn a_users_text_is_never_read_as_fluent() {
        assert_eq!(coins(text("{ $n }")), "{ $n } monet");
    }
}
