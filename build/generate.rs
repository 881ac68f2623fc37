//! The Rust that `src/text` includes.

use fluent_syntax::ast::{Expression, InlineExpression, PatternElement};

use crate::catalogue::{Catalogue, Kind, Signature, messages};

/// What a `language.ftl` says, as a value of the app's type `Language`.
pub struct Language(String);

impl Language {
    pub fn read(code: &str, source: &str) -> Result<Self, String> {
        let settings = messages(source)?;
        let setting = |key: &str| {
            let pattern = settings.iter().find(|message| message.id.name == key).and_then(|found| found.value.as_ref());
            match pattern.map(|pattern| &pattern.elements[..]) {
                Some([PatternElement::TextElement { value }])
                | Some(
                    [
                        PatternElement::Placeable {
                            expression: Expression::Inline(InlineExpression::StringLiteral { value }),
                        },
                    ],
                ) => Ok(*value),
                _ => Err(format!("{key} is missing, or is not plain text")),
            }
        };
        let mark = |key: &str| setting(key)?.parse::<char>().map_err(|_| format!("{key} must be one character"));
        let separator = u8::try_from(mark("csv-separator")?).ok().filter(u8::is_ascii);
        Ok(Self(format!(
            "Language {{ code: {code:?}, name: {:?}, decimal_mark: {:?}, thousands_mark: {:?}, csv_separator: {} }},",
            setting("name")?,
            mark("decimal-mark")?,
            mark("thousands-mark")?,
            separator.ok_or("csv-separator must be an ASCII character")?,
        )))
    }
}

pub fn languages(languages: &[Language]) -> String {
    let (count, values) = (languages.len(), languages.iter().map(|language| &*language.0).collect::<String>());
    format!("/// English comes first.\npub static LANGUAGES: [Language; {count}] = [{values}];")
}

pub fn text(catalogues: &[Catalogue]) -> String {
    let (lessons, typed): (Vec<&Catalogue>, Vec<&Catalogue>) = catalogues.iter().partition(|file| file.is_looked_up());
    let each = |line: fn(&Catalogue) -> String| typed.iter().copied().map(line).collect::<String>();
    let fields = each(|file| format!("pub {}: {},\n", field_name(file), type_name(file)));
    let values = each(|file| format!("{}: {}(file({:?})),\n", field_name(file), type_name(file), file.name));
    let lookups: String = lessons.iter().map(|file| format!("Lookup(file({:?})),", file.name)).collect();
    let include = |Catalogue { name, .. }: &Catalogue| {
        format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/locales/en/{name}.ftl\"))),\n")
    };
    let (english, count) = (catalogues.iter().map(include).collect::<String>(), lessons.len());
    let models = typed.iter().copied().filter(|file| file.model_among(catalogues).name == file.name);
    let types: String = models.map(messages_type).collect();
    format!(
        "const ENGLISH_FILES: &[(&str, &str)] = &[{english}];

        /// A language's messages, file by file.
        pub struct Text {{ pub language: &'static Language, pub lessons: [Lookup; {count}], {fields} }}

        impl Text {{
            fn new(language: &'static Language, file: impl Fn(&str) -> &'static Messages) -> Self {{
                Self {{ language, lessons: [{lookups}], {values} }}
            }}
        }}
        {types}"
    )
}

fn field_name(file: &Catalogue) -> String {
    file.name.rsplit('/').next().unwrap_or_default().replace('-', "_")
}

/// `ShellText`, or `GameText` for the files in `games`.
fn type_name(file: &Catalogue) -> String {
    let group = if file.name.contains('/') { file.group().trim_end_matches('s') } else { file.group() };
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    group.split('-').map(capitalised).collect::<String>() + "Text"
}

fn messages_type(file: &Catalogue) -> String {
    let (name, methods) = (type_name(file), file.messages.iter().map(method).collect::<String>());
    format!("#[derive(Clone, Copy)]\npub struct {name}(&'static Messages);\nimpl {name} {{\n{methods}}}\n")
}

fn method(Signature { key, variables }: &Signature) -> String {
    let name = key.replace('-', "_");
    if variables.is_empty() {
        return format!("pub fn {name}(self) -> &'static str {{ self.0.plain({key:?}) }}\n");
    }
    let (mut parameters, mut arguments) = (String::new(), String::new());
    for (variable, kind) in variables {
        let (bound, convert) = match kind {
            Kind::Count => ("TryInto<u64>", "count"),
            Kind::Number => ("std::fmt::Display", "number"),
            Kind::Text => ("std::fmt::Display", "text"),
        };
        parameters += &format!(", {variable}: impl {bound}");
        arguments += &format!("({variable:?}, variable::{convert}({variable})),");
    }
    format!("pub fn {name}(self{parameters}) -> String {{ self.0.fill({key:?}, vec![{arguments}]) }}\n")
}
