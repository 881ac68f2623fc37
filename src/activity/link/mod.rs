//! Links of the form `#/screen?name=value&…`, the app's public interface.

mod preferences;
mod screen;
mod settings;
#[cfg(test)]
mod tests;

use std::fmt::{self, Write};

use rustc_hash::FxHashSet;

pub use preferences::{Preferences, Theme};
pub use screen::Screen;
pub use settings::{Allowed, Description, LinkError, Named, Settings, parse_take_set, parse_whole};

/// A link as it was written. [`Settings`] gives its values their types.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    path: String,
    settings: Vec<(String, String)>,
}

impl Link {
    pub fn to(screen: Screen) -> Self {
        Self { path: screen.name().to_owned(), settings: Vec::new() }
    }

    /// Any text is a link. Of two values for one name, the later counts.
    pub fn parse(fragment: &str) -> Self {
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let path = percent_decode(path).trim_matches(['#', '/', ' ']).to_ascii_lowercase();
        let (mut settings, mut seen) = (Vec::new(), FxHashSet::default());
        for pair in query.rsplit('&') {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            // Page editors sometimes escape the ampersand twice.
            let name = percent_decode(name.trim_start_matches("amp;")).trim().to_ascii_lowercase();
            if seen.insert(name.clone()) && !name.is_empty() && !value.is_empty() {
                settings.push((name, percent_decode(value)));
            }
        }
        settings.reverse();
        Self { path, settings }
    }

    pub fn screen(&self) -> Result<Screen, LinkError> {
        Screen::from_name(&self.path).ok_or_else(|| LinkError::UnknownScreen(self.path.clone()))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.settings.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// Sets a value, which moves to the end. An empty value is the same as none.
    #[must_use]
    pub fn with(self, name: &str, value: impl fmt::Display) -> Self {
        self.with_text(name, value.to_string())
    }

    fn with_text(self, name: &str, value: String) -> Self {
        let mut link = self.without(name);
        if !name.is_empty() && !value.is_empty() {
            link.settings.push((name.to_owned(), value));
        }
        link
    }

    #[must_use]
    pub fn without(mut self, name: &str) -> Self {
        self.settings.retain(|(known, _)| known != name);
        self
    }

    /// Sets a choice, but keeps the link short by leaving out the default.
    #[must_use]
    pub fn with_choice<T: Named>(self, name: &str, value: T, default: T) -> Self {
        self.with(name, if value == default { "" } else { value.name() })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("#/")?;
        percent_encode(&self.path, f)?;
        for (i, (name, value)) in self.settings.iter().enumerate() {
            f.write_char(if i == 0 { '?' } else { '&' })?;
            percent_encode(name, f)?;
            f.write_char('=')?;
            percent_encode(value, f)?;
        }
        Ok(())
    }
}

/// A `%` without two hex digits after it stays as it is.
fn percent_decode(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut bytes = pieces.next().unwrap_or_default().as_bytes().to_vec();
    for piece in pieces {
        let digit = |at| char::from(*piece.as_bytes().get(at)?).to_digit(16);
        let (byte, used) = match (digit(0), digit(1)) {
            (Some(high), Some(low)) => ((high * 16 + low) as u8, 2),
            _ => (b'%', 0),
        };
        bytes.push(byte);
        bytes.extend(piece.bytes().skip(used));
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn percent_encode(text: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    text.bytes().try_for_each(|byte| {
        if byte.is_ascii_alphanumeric() || b"-_.,".contains(&byte) {
            f.write_char(byte.into())
        } else {
            write!(f, "%{byte:02X}")
        }
    })
}
