use super::model::Model;
use crate::platform::storage::{self, StorageError};

/// What the app says above and below every screen. Work in the background can use it too.
#[derive(Clone, Copy)]
pub struct Notices {
    error: Model<Option<String>>,
    not_saving: Model<Option<StorageError>>,
}

impl Notices {
    pub fn new() -> Self {
        Self { error: Model::new(None), not_saving: Model::new(None) }
    }

    pub(super) fn show(self) -> Self {
        Self { error: self.error.show(), not_saving: self.not_saving.show() }
    }

    /// Shown above the screen, and reported to a host page.
    pub fn error(self) -> Option<String> {
        self.error.read().clone()
    }

    /// Adds to the message, which lasts until it is closed or the next visit.
    pub fn show_error(self, message: impl Into<String>) {
        let message = message.into();
        match &mut *self.error.write() {
            Some(shown) if shown.contains(&message) => {}
            Some(shown) => *shown = format!("{shown} {message}"),
            shown @ None => *shown = Some(message),
        }
    }

    pub fn close_error(self) {
        *self.error.write() = None;
    }

    pub fn not_saving(self) -> Option<StorageError> {
        *self.not_saving.read()
    }

    /// Stores a value in the browser. Where that fails, the shell says that the app is not saving.
    pub fn save(self, key: &str, value: &str) -> Result<(), StorageError> {
        let result = storage::set(key, value);
        *self.not_saving.write() = result.err();
        result
    }
}
