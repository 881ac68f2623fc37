use std::sync::Arc;

/// A closure that reads signals to give a value.
pub trait Source<T>: Fn() -> T + Send + Sync + 'static {}

impl<T, F: Fn() -> T + Send + Sync + 'static> Source<T> for F {}

/// A [`Source`] whose type is forgotten.
pub struct Derived<T>(Arc<dyn Compute<T>>);

/// `dyn Fn` would bring three methods into the download for each closure, where one will do.
trait Compute<T>: Send + Sync {
    fn compute(&self) -> T;
}

impl<T, F: Source<T>> Compute<T> for F {
    fn compute(&self) -> T {
        self()
    }
}

impl<T> Derived<T> {
    pub fn new(source: impl Source<T>) -> Self {
        Self(Arc::new(source))
    }

    pub fn get(&self) -> T {
        self.0.compute()
    }
}

impl<T> Clone for Derived<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// A string, or a closure that gives one and is followed as its signals change.
#[derive(Clone)]
pub enum Content {
    Fixed(String),
    Live(Derived<String>),
}

impl Content {
    pub fn get(&self) -> String {
        match self {
            Self::Fixed(text) => text.clone(),
            Self::Live(text) => text.get(),
        }
    }

    pub fn map(self, convert: fn(&str) -> String) -> Self {
        match self {
            Self::Fixed(text) => Self::Fixed(convert(&text)),
            Self::Live(text) => Self::from(move || convert(&text.get())),
        }
    }
}

/// What can be shown as text. `None` is the empty string.
pub trait Shown {
    fn shown(self) -> String;
}

impl Shown for String {
    fn shown(self) -> String {
        self
    }
}

impl Shown for &str {
    fn shown(self) -> String {
        self.to_owned()
    }
}

impl<T: Shown> Shown for Option<T> {
    fn shown(self) -> String {
        self.map(T::shown).unwrap_or_default()
    }
}

impl From<&str> for Content {
    fn from(text: &str) -> Self {
        Self::Fixed(text.to_owned())
    }
}

impl From<String> for Content {
    fn from(text: String) -> Self {
        Self::Fixed(text)
    }
}

impl<T: Shown, F: Fn() -> T + Send + Sync + 'static> From<F> for Content {
    fn from(source: F) -> Self {
        Self::Live(Derived::new(move || source().shown()))
    }
}
