//! The "Share" dialog: what to share, for whom, and in which form.

mod forms;

use leptos::prelude::*;

use super::app::{app, text};
use crate::platform::{address, storage};
use crate::text::LANGUAGES;
use crate::ui::preferences::Preferences;
use crate::ui::view::{View, group, html, live};
use crate::ui::widgets::{Field, choice};
use forms::Form;
use nimlab_core::links::Link;
use nimlab_core::links::hosting::{is_local, parse_hosted};

const HOSTED_KEY: &str = "hosted";

pub fn open() {
    open_with(Some(app().link().without("resume").without("machine")), app().work_link());
}

/// Opens the dialog on a link to a trained machine.
pub fn open_machine(link: Link) {
    open_with(None, Some(link));
}

fn open_with(setup: Option<Link>, machine: Option<Link>) {
    app().open_dialog(text().shell.share(), move || dialog([setup.clone(), machine.clone()]));
}

/// `links` are those to the set-up and to the trained machine.
fn dialog(links: [Option<Link>; 2]) -> View {
    let (t, here) = (text().share, app().preferences());
    let (has_both, chosen) = (links.iter().all(Option::is_some), RwSignal::new(usize::from(links[0].is_none())));
    let links = StoredValue::new(links);
    let what = has_both.then(|| {
        choice(t.what(), &[(0, t.setup()), (1, t.machine())], move || chosen.get(), move |index| chosen.set(index))
    });

    let preferences = RwSignal::new(Preferences { embedded: false, theme: None, ..here });
    let mut languages = vec![(None, t.any_language())];
    languages.extend(LANGUAGES.iter().map(|language| (Some(language), language.name)));
    let set_language = move |language| preferences.write().language = language;
    let language = choice(text().shell.language(), &languages, move || preferences.get().language, set_language);
    // With the answers hidden, this switch would be a way to them.
    let answers = (!here.answers_hidden).then(|| {
        let hide = move |hidden| preferences.write().answers_hidden = hidden;
        choice(t.answers(), &[(false, t.shown()), (true, t.hidden())], move || preferences.get().answers_hidden, hide)
    });
    let link = move || preferences.get().write(links.read_value()[chosen.get()].clone().unwrap_or_default());

    let is_local = is_local(&address::of_page());
    let typed = RwSignal::new(storage::get(HOSTED_KEY).filter(|_| is_local).unwrap_or_default());
    let page = move || parse_hosted(&typed.read()).unwrap_or_else(address::of_page);

    let form = RwSignal::new(Form::Link);
    let forms = [(Form::Link, t.link()), (Form::QrCode, t.qr_code()), (Form::Embed, t.embed())];
    let how = choice(t.form(), &forms, move || form.get(), move |chosen| form.set(chosen));
    group()
        .child(html::div().class("setup-form").child(what).child(language).child(answers).child(how))
        .child(is_local.then(|| hosted_field(typed)))
        .child(live(move || form.get().view(page, link)))
}

/// Asks where others can open the app.
fn hosted_field(typed: RwSignal<String>) -> View {
    let t = text().share;
    let is_wrong = move || parse_hosted(&typed.read()).is_none() && !typed.read().trim().is_empty();
    let remember = move |address: String| {
        let _ = storage::set(HOSTED_KEY, &address);
        typed.set(address);
    };
    let field = Field::new(t.local_address(), move || typed.get(), remember).placeholder("https://…");
    html::div().class("notice").child(field.error(move || is_wrong().then(|| t.not_an_address().to_owned())).view())
}
