use leptos::prelude::*;
use nimlab_core::training::{Pace, Session, Setup};

use super::controls::Controls;
use super::setup_form::SetupForm;
use crate::components::{Button, Choice};
use crate::context::{Focus, use_visit};

/// The pace, which changes at once, and other rules, which get another machine.
#[component]
pub fn MachineSettings(controls: Controls) -> impl IntoView {
    let (visit, words) = (use_visit(), controls.words);
    let t = words.t.machine;
    let pace = move || controls.with_session(Session::pace);
    let paces = [
        (Pace::Slow, t.pace_slow()),
        (Pace::Normal, t.pace_normal()),
        (Pace::Fast, t.pace_fast()),
        (Pace::Step, t.pace_step()),
        (Pace::Real, words.game().pace_real()),
    ];
    let draft = RwSignal::new(None);
    let on_change = move |setup: Option<Setup>| draft.set(setup.filter(|&setup| setup != words.setup));
    let use_rules = move || {
        if let Some(setup) = draft.get() {
            visit.go(setup.link().with_choice("pace", pace(), Pace::default()), Focus::Nothing);
        }
    };
    view! {
        <Choice label=t.pace() options=paces current=pace on_choose=move |pace| controls.set_pace(pace) />
        <Show when=move || pace().is_by_hand()>
            <p class="muted">{t.about_pace()}</p>
        </Show>
        <h3>{t.other_rules()}</h3>
        <SetupForm setup=words.setup on_change />
        <div class="row">
            <Button class="primary" disabled=move || draft.get().is_none() on_press=use_rules>
                {t.use_rules()}
            </Button>
            <span class="muted">{t.other_rules_note()}</span>
        </div>
    }
}
