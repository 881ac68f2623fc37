//! The Print screen: a choice of sheets beside the pages as they will print.

mod choices;
mod kit;
mod paper;
mod sheets;

use leptos::prelude::*;
use nimlab_core::print::PrintJob;

use crate::context::use_visit;
use crate::export::drawing::{Ink, Theme};
use choices::Choices;
use paper::Paper;

/// All that the screen knows is in its address, so it keeps nothing.
#[component]
pub fn PrintScreen() -> impl IntoView {
    let visit = use_visit();
    let job = RwSignal::new(visit.read_settings(|settings| PrintJob::read(settings, visit.answers_hidden)));
    Effect::watch(move || job.read().link(), move |link, _, _| visit.update_address(link.clone()), false);

    let setup = Memo::new(move |_| job.read().setup);
    // A big board takes a while to expand, so that is not done again for each tick of a box. Machines
    // of different games can have equal beads, so the set-up goes with it.
    let machine = Memo::new(move |_| (setup.get(), setup.get().new_machine()));
    let pages = Memo::new(move |_| sheets::pages(&job.read(), &machine.read().1, visit.text));
    let page = move |index: usize| Signal::derive(move || pages.read().get(index).cloned().unwrap_or_default());
    view! {
        <div class="print">
            <Choices job page_count=move || pages.read().len() />
            <div class="print-pages" style=Ink::css_variables(Theme::Light)>
                <For each=move || 0..pages.read().len() key=|index| *index let:index>
                    <Paper page=page(index) />
                </For>
            </div>
        </div>
    }
}
