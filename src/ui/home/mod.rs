//! The home screen.

use leptos::prelude::*;

pub fn screen() -> AnyView {
    ().into_any()
}
