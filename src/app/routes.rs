//! The list of screens.

use leptos::prelude::*;
use nimlab_core::links::Screen;

use crate::context::use_visit;
use crate::screens::home::HomeScreen;
use crate::screens::print::PrintScreen;
use crate::screens::teachers::TeachersScreen;

/// What the screens keep between visits.
pub fn provide_models() {}

#[component]
pub fn CurrentScreen() -> impl IntoView {
    let link = use_visit().link();
    match use_visit().screen {
        Screen::Home => view! { <HomeScreen /> }.into_any(),
        Screen::Play => crate::ui::play::screen(&link).into_leptos(),
        Screen::Cups => crate::ui::cups::screen(&link).into_leptos(),
        Screen::Hexapawn => crate::ui::hexapawn::screen(&link).into_leptos(),
        Screen::Lab => crate::ui::lab::screen(&link).into_leptos(),
        Screen::Solver => crate::ui::solver::screen(&link).into_leptos(),
        Screen::Nimbers => crate::ui::nimbers::screen(&link).into_leptos(),
        Screen::Class => crate::ui::class::screen(&link).into_leptos(),
        Screen::Print => view! { <PrintScreen /> }.into_any(),
        Screen::Teachers => view! { <TeachersScreen /> }.into_any(),
    }
}
