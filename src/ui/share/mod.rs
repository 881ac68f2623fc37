//! The "Share" dialog: what to share, for whom, and in which form.

mod forms;

use leptos::prelude::*;

use super::app::{app, text};
use super::widgets::{Field, choice};
use crate::activity::address::{is_local, parse_hosted};
use crate::activity::link::{Link, Preferences};
use crate::browser::{address, storage};
use crate::text::LANGUAGES;
use forms::Form;

const HOSTED_KEY: &str = "hosted";

pub fn open() {
    open_with(Some(app().link().without("resume")), app().work_link());
}

/// Opens the dialog on a link to a trained machine.
pub fn open_machine(link: Link) {
    open_with(None, Some(link));
}

fn open_with(setup: Option<Link>, machine: Option<Link>) {
    app().open_dialog(text().shell.share(), move || {
        let t = text().share;
        let here = app().preferences();
        let with_machine = RwSignal::new(setup.is_none());
        let what = (setup.is_some() && machine.is_some())
            .then(|| choice(t.what(), &[(false, t.setup()), (true, t.machine())], move || with_machine.get(), move |chosen| with_machine.set(chosen)));

        let preferences = RwSignal::new(Preferences { embedded: false, theme: None, ..here });
        let languages: Vec<_> = [(None, t.any_language())].into_iter().chain(LANGUAGES.map(|text| (Some(text), text.locale.name))).collect();
        let language = choice(text().shell.language(), &languages, move || preferences.get().language, move |chosen| preferences.write().language = chosen);
        // With the answers hidden, this switch would be a way to them.
        let answers = (!here.answers_hidden).then(|| {
            let options = [(false, t.shown()), (true, t.hidden())];
            choice(t.answers(), &options, move || preferences.get().answers_hidden, move |chosen| preferences.write().answers_hidden = chosen)
        });

        let (setup, machine) = (setup.clone(), machine.clone());
        let link = Signal::derive(move || preferences.get().write(if with_machine.get() { machine.clone() } else { setup.clone() }.unwrap_or_default()));
        let (page, hosted_field) = hosted_page();
        let form = RwSignal::new(Form::Link);
        let forms = [(Form::Link, t.link()), (Form::QrCode, t.qr_code()), (Form::Embed, t.embed())];
        view! {
            <div class="setup-form">{what} {language} {answers} {choice(t.form(), &forms, move || form.get(), move |chosen| form.set(chosen))}</div>
            {hosted_field}
            {move || form.get().view(page, link)}
        }
        .into_any()
    });
}

/// The page's address for others, and where that is not known, a field that asks for it.
fn hosted_page() -> (Signal<String>, Option<AnyView>) {
    let (t, own) = (text().share, address::of_page());
    if !is_local(&own) {
        return (Signal::stored(own), None);
    }
    let typed = RwSignal::new(storage::get(HOSTED_KEY).unwrap_or_default());
    let hosted = move || parse_hosted(&typed.read());
    let error = Signal::derive(move || {
        (hosted().is_none() && !typed.read().trim().is_empty()).then(|| t.not_an_address().to_owned())
    });
    let remember = move |address: String| {
        let _ = storage::set(HOSTED_KEY, &address);
        typed.set(address);
    };
    let field = view! {
        <div class="notice">
            <Field label=t.local_address() value=typed error placeholder="https://…" on_input=remember />
        </div>
    };
    (Signal::derive(move || hosted().unwrap_or_else(|| own.clone())), Some(field.into_any()))
}
