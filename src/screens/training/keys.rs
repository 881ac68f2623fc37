//! The keys of a presentation clicker.

use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;
use nimlab_core::training::{Action, Pace, Session, Showing};

use crate::components::on_key;
use crate::context::use_visit;
use crate::machine::Controls;
use crate::platform::{events, page};

pub fn listen(controls: Controls, area: NodeRef<html::Div>) {
    let visit = use_visit();
    on_key(move |event| {
        // A clicker asks for steps, unless its keys are needed to scroll.
        let is_clicker = ["PageDown", "PageUp"].contains(&event.key().as_str());
        if is_clicker && !page::scrolls() && !visit.is_embedded && !controls.with_session(Session::pace).is_by_hand() {
            controls.set_pace(Pace::Step);
        }
        if let Some(action) = controls.with_session(|session| action_for(event, session)) {
            event.prevent_default();
            controls.act(action);
            // Number keys only move with the focus in the game.
            if !events::is_inside(event, area) {
                visit.focus_main_button();
            }
        }
    });
}

fn action_for(event: &KeyboardEvent, session: &Session) -> Option<Action> {
    // While the machine plays by itself, these keys are left to scroll the page.
    let is_stepping = session.pace().is_by_hand() || session.scene().showing != Showing::Present;
    let has_command = event.ctrl_key() || event.meta_key();
    let forward = if session.can_redo() { Action::Redo } else { Action::Next };
    match event.key().as_str() {
        _ if event.alt_key() => None,
        "z" if has_command => Some(Action::Undo),
        "Z" | "y" if has_command => Some(Action::Redo),
        _ if has_command || !is_stepping => None,
        " " if events::is_within(event, "button") => None,
        " " | "ArrowRight" | "ArrowDown" | "PageDown" => Some(forward),
        "ArrowLeft" | "ArrowUp" | "PageUp" => Some(Action::Undo),
        "Escape" => Some(Action::Stop),
        _ => None,
    }
}
