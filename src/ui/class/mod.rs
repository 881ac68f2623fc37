//! The class screen.

use leptos::prelude::*;

use crate::activity::link::Link;
use crate::activity::training::{Setup, State};

pub fn screen(_link: &Link) -> AnyView {
    ().into_any()
}

/// Opens the "Hand in" dialog for a machine.
pub fn hand_in(_setup: Setup, _state: &State) {}
