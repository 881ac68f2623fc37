//! The teachers screen.

use leptos::prelude::*;

use crate::activity::link::Link;

pub fn screen(_link: &Link) -> AnyView {
    ().into_any()
}
