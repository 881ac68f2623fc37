//! Every sentence of the app, one file a language.
//!
//! `en.rs` declares each message with its arguments, and another language fills in the same
//! structs, so a missing translation does not compile. See [`template`] for the placeholders.

#[macro_use]
mod messages;
mod de;
mod en;
mod numbers;
mod template;

pub use en::Kit;

/// A language's messages, in groups that follow the screens.
pub struct Text {
    pub locale: &'static Locale,
    pub shell: &'static en::Shell,
    pub share: &'static en::Share,
    pub machine: &'static en::Machine,
    pub cups: &'static Kit,
    pub hexapawn: &'static Kit,
    pub solver: &'static en::Solver,
    pub play: &'static en::Play,
    pub nimbers: &'static en::Nimbers,
    pub lab: &'static en::Lab,
    pub print: &'static en::Print,
    pub class: &'static en::Class,
    pub teachers: &'static en::Teachers,
}

/// What a language decides besides its words.
pub struct Locale {
    /// As in `lang=de`.
    pub code: &'static str,
    /// In the language itself.
    pub name: &'static str,
    pub decimal_mark: char,
    pub thousands_mark: char,
    /// What spreadsheets in this language expect between cells.
    pub csv_separator: char,
    /// Which of a placeholder's forms goes with a count, starting from 0.
    plural_form: fn(u64) -> usize,
}

/// The first is the fallback.
pub static LANGUAGES: [&Text; 2] = [&en::TEXT, &de::TEXT];

impl Text {
    /// The language for a tag such as `de` or `de-AT`.
    pub fn for_tag(tag: &str) -> Option<&'static Self> {
        let code = tag.split(['-', '_']).next()?;
        LANGUAGES.into_iter().find(|text| text.locale.code.eq_ignore_ascii_case(code))
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.locale.code == other.locale.code
    }
}
