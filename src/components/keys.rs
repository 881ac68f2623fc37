use leptos::ev::{self, KeyboardEvent};

use super::dialog::use_dialogs;
use crate::platform::events;

/// Listens on the whole page for as long as the calling component is shown, except while a dialog is.
/// A key that is held down counts once, and only for the first listener that takes it.
pub fn on_key(handler: impl Fn(&KeyboardEvent) + 'static) {
    let dialogs = use_dialogs();
    events::on_window(ev::keydown, move |event| {
        if !(dialogs.is_open() || event.repeat() || event.default_prevented()) {
            handler(&event);
        }
    });
}
