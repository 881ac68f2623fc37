//! The keys of a presentation clicker.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;

use super::Controls;
use crate::activity::training::{Action, Pace, Session, Showing};
use crate::browser::element;

/// Listens on the whole page, for as long as the screen is shown.
pub fn on_key(handler: impl Fn(&KeyboardEvent) + 'static) {
    let listener = window_event_listener(ev::keydown, move |event| handler(&event));
    on_cleanup(move || listener.remove());
}

pub fn listen(controls: Controls) {
    on_key(move |event| {
        if let Some(action) = controls.with_session(|session| action_for(event, session)) {
            event.prevent_default();
            controls.act(action);
        }
    });
}

fn action_for(event: &KeyboardEvent, session: &Session) -> Option<Action> {
    // While the machine plays by itself, these keys are left to scroll the page.
    let is_stepping = matches!(session.pace(), Pace::Step | Pace::Real) || session.scene().showing != Showing::Present;
    let has_command = event.ctrl_key() || event.meta_key();
    let forward = if session.can_redo() { Action::Redo } else { Action::Next };
    match event.key().as_str() {
        _ if event.alt_key() || element::is_within(event, "dialog") => None,
        "z" if has_command => Some(Action::Undo),
        "Z" | "y" if has_command => Some(Action::Redo),
        _ if has_command || !is_stepping => None,
        " " if element::is_within(event, "button") => None,
        " " | "ArrowRight" | "ArrowDown" | "PageDown" => Some(forward),
        "ArrowLeft" | "ArrowUp" | "PageUp" => Some(Action::Undo),
        "Escape" => Some(Action::Stop),
        _ => None,
    }
}
