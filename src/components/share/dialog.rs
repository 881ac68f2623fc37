use leptos::either::EitherOf3;
use leptos::prelude::*;
use nimlab_core::links::Link;

use super::embed::Embed;
use super::hosted::{Hosted, HostedField};
use super::qr_code::QrCode;
use crate::components::choice::Choice;
use crate::components::field::CopyField;
use crate::components::keyed::Keyed;
use crate::components::select::Select;
use crate::context::{Preferences, use_visit};
use crate::text::LANGUAGES;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Link,
    QrCode,
    Embed,
}

/// What to share, for whom, and in which way. It needs one of the two links.
#[component]
pub fn ShareDialog(
    /// To the set-up alone.
    setup: Option<Link>,
    /// To the trained machine.
    machine: Option<Link>,
    /// What that link is called, if it holds other work than a machine.
    #[prop(optional_no_strip)]
    work_name: Option<&'static str>,
) -> impl IntoView {
    let visit = use_visit();
    let (t, has_both) = (visit.text.share, setup.is_some() && machine.is_some());
    let with_machine = RwSignal::new(setup.is_none());
    let preferences = RwSignal::new(Preferences { embedded: false, theme: None, ..visit.preferences() });
    let link = Memo::new(move |_| {
        let chosen = if with_machine.get() { &machine } else { &setup };
        preferences.get().write(chosen.clone().unwrap_or_default())
    });

    let hosted = Hosted::remembered();
    let page = hosted.page;
    let address = move || format!("{}{}", page.get(), link.get());

    let way = RwSignal::new(Way::Link);
    let shared = move |way| match way {
        Way::Link => EitherOf3::A(view! { <CopyField label=t.link() value=address rows=3 /> }),
        Way::QrCode => EitherOf3::B(view! {
            <Keyed key=address let:address>
                <QrCode address />
            </Keyed>
        }),
        Way::Embed => EitherOf3::C(view! { <Embed page link /> }),
    };
    let languages = LANGUAGES.iter().map(|language| (Some(language), language.name.to_owned()));
    view! {
        <div class="setup-form">
            <Show when=move || has_both>
                <Choice
                    label=t.what()
                    options=[(false, t.setup()), (true, work_name.unwrap_or(t.machine()))]
                    current=move || with_machine.get()
                    on_choose=move |chosen| with_machine.set(chosen)
                />
            </Show>
            <Select
                label=visit.text.shell.language()
                options=[(None, t.any_language().to_owned())].into_iter().chain(languages).collect()
                current=move || preferences.get().language
                on_choose=move |language| preferences.write().language = language
            />
            // With the answers hidden, this switch would be a way to them.
            <Show when=move || !visit.answers_hidden>
                <Choice
                    label=t.answers()
                    options=[(false, t.shown()), (true, t.hidden())]
                    current=move || preferences.get().answers_hidden
                    on_choose=move |hidden| preferences.write().answers_hidden = hidden
                />
            </Show>
            <Choice
                label=t.form()
                options=[(Way::Link, t.link()), (Way::QrCode, t.qr_code()), (Way::Embed, t.embed())]
                current=move || way.get()
                on_choose=move |chosen| way.set(chosen)
            />
        </div>
        <HostedField hosted />
        <Keyed key=move || way.get() children=shared />
    }
}
