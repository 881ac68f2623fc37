//! The messages that an English file declares, and whether another file words exactly those.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement, VariantKey};
use fluent_syntax::parser;

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub struct Catalogue {
    /// Such as `shell` or `games/cups`.
    pub name: String,
    pub messages: Vec<Signature>,
}

/// A message's key, and the variables that the comment above it lists: `# $games (count), $name (text)`.
pub struct Signature {
    pub key: String,
    pub variables: Vec<(String, Kind)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Gets thousands marks.
    Count,
    /// Names something, as a box's number does, and gets none.
    Number,
    /// Cannot choose a plural form.
    Text,
}

impl Catalogue {
    pub fn declared_by(name: &str, source: &str) -> Result<Self, String> {
        let messages = messages(source)?.iter().map(Signature::of).collect::<Result<_, _>>()?;
        Ok(Self { name: name.to_owned(), messages })
    }

    /// A lesson's messages go by the names of its steps, so they get no methods.
    pub fn is_looked_up(&self) -> bool {
        self.group() == "lessons"
    }

    /// The files of any other folder have the same messages, which the first of them declares.
    pub fn model_among<'a>(&'a self, all: &'a [Self]) -> &'a Self {
        all.iter().find(|other| other.group() == self.group() && !self.is_looked_up()).unwrap_or(self)
    }

    /// Its folder, or else its own name.
    pub fn group(&self) -> &str {
        self.name.split_once('/').map_or(&self.name, |(folder, _)| folder)
    }

    /// The error has a line for each problem.
    pub fn check(&self, source: &str) -> Result<(), String> {
        let (worded, mut problems) = (messages(source)?, Vec::new());
        for Signature { key, .. } in &self.messages {
            match worded.iter().filter(|message| message.id.name == key && message.value.is_some()).count() {
                0 => problems.push(format!("{key} is missing")),
                1 => {}
                _ => problems.push(format!("{key} is there twice")),
            }
        }
        for Message { id, value, .. } in &worded {
            match self.messages.iter().find(|signature| signature.key == id.name) {
                Some(signature) => problems.extend(value.iter().filter_map(|pattern| signature.check(pattern).err())),
                None => problems.push(format!("{} is no message of the English file", id.name)),
            }
        }
        if problems.is_empty() { Ok(()) } else { Err(problems.join("\n")) }
    }
}

impl Signature {
    fn of(message: &Message<&str>) -> Result<Self, String> {
        let key = message.id.name.to_owned();
        let lines = message.comment.iter().flat_map(|comment| &comment.content).filter(|line| line.starts_with('$'));
        let variable = |declared: &str| {
            let (name, kind) = declared.trim().strip_prefix('$')?.split_once(' ')?;
            let kinds = [("(count)", Kind::Count), ("(number)", Kind::Number), ("(text)", Kind::Text)];
            Some((name.to_owned(), kinds.into_iter().find(|(spelling, _)| *spelling == kind)?.1))
        };
        match lines.flat_map(|line| line.split(',')).map(variable).collect() {
            Some(variables) => Ok(Self { key, variables }),
            None => Err(format!("{key} must list its variables like this: # $a (count), $b (number), $c (text)")),
        }
    }

    fn check(&self, pattern: &Pattern<&str>) -> Result<(), String> {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => _ = self.kind_of(inline)?,
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    let kind = self.kind_of(selector)?;
                    if kind == Kind::Text {
                        return Err(format!("{} chooses a plural form by something that is no number", self.key));
                    }
                    for variant in variants {
                        match variant.key {
                            VariantKey::Identifier { name } if PLURAL_CATEGORIES.contains(&name) => {}
                            VariantKey::NumberLiteral { .. } if kind == Kind::Count => {}
                            VariantKey::Identifier { name: form } | VariantKey::NumberLiteral { value: form } => {
                                return Err(format!("{} has [{form}], which is no plural form", self.key));
                            }
                        }
                        self.check(&variant.value)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn kind_of(&self, expression: &InlineExpression<&str>) -> Result<Kind, String> {
        match expression {
            InlineExpression::StringLiteral { .. } => Ok(Kind::Text),
            InlineExpression::VariableReference { id } => {
                let declared = self.variables.iter().find(|(name, _)| name == id.name);
                declared.map(|(_, kind)| *kind).ok_or_else(|| format!("{} has no variable ${}", self.key, id.name))
            }
            _ => Err(format!("{} has braces around something that is neither a $variable nor \"text\"", self.key)),
        }
    }
}

pub fn messages(source: &str) -> Result<Vec<Message<&str>>, String> {
    let resource = parser::parse(source).map_err(|(_, errors)| {
        let line = |at: usize| source.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
        errors.iter().map(|error| format!("line {}: {error}\n", line(error.pos.start))).collect::<String>()
    })?;
    let message = |entry| if let Entry::Message(message) = entry { Some(message) } else { None };
    Ok(resource.body.into_iter().filter_map(message).collect())
}
