use super::model::Model;

/// What the app says above every screen. Work in the background can use it too.
#[derive(Clone, Copy)]
pub struct Notices {
    error: Model<Option<String>>,
}

impl Notices {
    pub fn new() -> Self {
        Self { error: Model::new(None) }
    }

    pub(super) fn show(self) -> Self {
        Self { error: self.error.show() }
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
}
