use fluent_syntax::ast::{Variant, VariantKey};
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

/// The names of a language's forms for whole numbers, by Unicode's rules: `one`, `few` and `many` in Polish.
pub struct PluralForms(Vec<String>);

impl PluralForms {
    pub fn of(code: &str) -> Result<Self, String> {
        let identifier = code.parse::<LanguageIdentifier>().ok().filter(|_| !code.contains(['-', '_']));
        let rules = identifier.and_then(|identifier| PluralRules::create(identifier, PluralRuleType::CARDINAL).ok());
        let rules = rules.ok_or_else(|| format!("{code}: a language's folder is named by its code, such as de\n"))?;
        let forms = (0..200_u32).filter_map(|number| rules.select(number).ok());
        let mut names: Vec<String> = forms.map(|form| format!("{form:?}").to_lowercase()).collect();
        names.sort();
        names.dedup();
        Ok(Self(names))
    }

    /// A choice that names one form must name them all, so that none is forgotten. Only a count can have
    /// exact variants, up to `[99]`.
    pub fn check(&self, variants: &[Variant<&str>], is_count: bool) -> Result<(), String> {
        let mut named = Vec::new();
        for variant in variants {
            match variant.key {
                VariantKey::Identifier { name } if name == "other" || self.0.iter().any(|form| form == name) => {
                    named.push(name);
                }
                VariantKey::NumberLiteral { value } if is_count && value.len() <= 2 => {}
                VariantKey::Identifier { name: form } | VariantKey::NumberLiteral { value: form } => {
                    return Err(format!("has [{form}], but the plural forms are {}", self.0.join(", ")));
                }
            }
        }
        match self.0.iter().find(|form| !named.contains(&form.as_str())) {
            Some(form) if named != ["other"] => Err(format!("lacks the plural form [{form}]")),
            _ => Ok(()),
        }
    }
}
