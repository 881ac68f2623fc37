//! The list of screens.

use leptos::prelude::*;
use nimlab_core::lab::Lab;
use nimlab_core::links::Screen;
use nimlab_core::nimbers::Playground;
use nimlab_core::solver::SolverForm;

use crate::context::{provide_model, use_visit};
use crate::screens::home::HomeScreen;
use crate::screens::lab::LabScreen;
use crate::screens::nimbers::NimbersScreen;
use crate::screens::play::{PlayModel, PlayScreen};
use crate::screens::print::PrintScreen;
use crate::screens::solver::SolverScreen;
use crate::screens::teachers::TeachersScreen;

/// What the screens keep between visits.
pub fn provide_models() {
    crate::context::provide_model::<PlayModel>();
    provide_model::<Lab>();
    provide_model::<Playground>();
    provide_model::<SolverForm>();
}

#[component]
pub fn CurrentScreen() -> impl IntoView {
    let link = use_visit().link();
    match use_visit().screen {
        Screen::Home => view! { <HomeScreen /> }.into_any(),
        Screen::Play => view! { <PlayScreen /> }.into_any(),
        Screen::Cups => crate::ui::cups::screen(&link).into_leptos(),
        Screen::Hexapawn => crate::ui::hexapawn::screen(&link).into_leptos(),
        Screen::Lab => view! { <LabScreen /> }.into_any(),
        Screen::Solver => view! { <SolverScreen /> }.into_any(),
        Screen::Nimbers => view! { <NimbersScreen /> }.into_any(),
        Screen::Class => crate::ui::class::screen(&link).into_leptos(),
        Screen::Print => view! { <PrintScreen /> }.into_any(),
        Screen::Teachers => view! { <TeachersScreen /> }.into_any(),
    }
}
