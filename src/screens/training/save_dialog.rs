//! Results to download, the machine as a file, and the machines that this browser holds.

use leptos::prelude::*;
use nimlab_core::links::Named;
use nimlab_core::training::State;
use nimlab_core::training::save::{MOST_MEGABYTES, Record, SaveError, Slot};

use super::export;
use super::hand_in::HandInButton;
use crate::components::deliver::use_delivery;
use crate::components::{Button, FileButton, ListButton, LiveText, use_dialogs};
use crate::context::use_visit;
use crate::export::Download;
use crate::machine::saver::stored;
use crate::machine::{Controls, Words};
use crate::platform::{page, storage};

#[component]
pub fn SaveDialog(controls: Controls) -> impl IntoView {
    let (visit, delivery, problem) = (use_visit(), use_delivery(), RwSignal::new(None));
    let (words, t) = (controls.words, visit.text);
    let save_file = move || {
        let state = controls.settled_state();
        let record = controls.with_session(|session| Record::new(session.opening(), &state, page::now()));
        delivery.download(json_file(&format!("nimlab-{}-machine", words.setup.screen().name()), record.to_json()));
    };
    let open_file = move |file: Result<String, String>| {
        problem.try_set(file.and_then(|text| open_record(controls, Record::parse(&text), None)).err());
    };
    let has_played = |(key, _, record): &(String, _, Result<Record, _>)| {
        Slot::is_set_aside(key) || !record.as_ref().is_ok_and(|record| record.games == 0)
    };
    let saves = RwSignal::new(stored(Slot::ALL).into_iter().filter(has_played).collect::<Vec<_>>());
    view! {
        <h3>{t.machine.results()}</h3>
        <div class="row">
            <Button on_press=move || {
                delivery.download(export::pdf(&controls.settled_state().progress, words))
            }>{t.shell.download_pdf()}</Button>
            <Button on_press=move || {
                delivery.download(export::csv(&controls.settled_state().progress, words))
            }>{t.shell.download_csv()}</Button>
            // A frame has no room for this button beside the score.
            <Show when=move || visit.is_embedded>
                <HandInButton controls />
            </Show>
        </div>
        <h3>{t.machine.machine_file()}</h3>
        <p class="muted">{t.machine.machine_file_note()}</p>
        <div class="row">
            <Button on_press=save_file>{t.machine.save_file()}</Button>
            <FileButton most_megabytes=MOST_MEGABYTES on_open=open_file />
        </div>
        <p class="problem" role="alert" prop:textContent=move || problem.get().unwrap_or_default()></p>
        <h3>{t.machine.earlier()}</h3>
        <div>
            <For each=move || saves.get() key=|(key, ..)| key.clone() let:save>
                <SavedMachine
                    controls
                    save
                    problem
                    on_deleted=move |key: String| saves.write().retain(|save| save.0 != key)
                />
            </For>
            <Show when=move || saves.read().is_empty()>
                <p class="muted">{t.machine.earlier_none()}</p>
            </Show>
        </div>
    }
}

fn json_file(stem: &str, json: String) -> Download {
    Download { name: format!("{stem}.json"), media_type: "application/json", bytes: json.into_bytes() }
}

fn open_record(
    controls: Controls,
    record: Result<Record, SaveError>,
    stored: Option<(String, String)>,
) -> Result<(), String> {
    let t = controls.words.t.machine;
    let (mut state, opening) =
        record.and_then(|record| Ok((record.state()?, record.opening))).map_err(|error| match error {
            SaveError::Foreign => t.file_foreign(),
            SaveError::Damaged => t.file_damaged(),
            SaveError::Newer => t.file_newer(),
        })?;
    if stored.is_none() {
        // The browser may hold a later state of the same machine, which the file must not replace.
        state.tag = State::tag_from(page::random_number());
    }
    controls.open_saved(&opening, state, stored);
    Ok(())
}

#[component]
fn SavedMachine(
    controls: Controls,
    save: (String, String, Result<Record, SaveError>),
    problem: RwSignal<Option<String>>,
    #[prop(into)] on_deleted: Callback<String>,
) -> impl IntoView {
    let (t, dialogs, delivery, (key, json, record)) = (controls.words.t, use_dialogs(), use_delivery(), save);
    let record = record.ok().filter(|_| !Slot::is_set_aside(&key));
    let (headline, details) = match &record {
        Some(record) => (
            t.machine.earlier_entry(record.games, page::local_time(record.saved_at, t.language.code)),
            Words { t, setup: record.opening.setup }.summary(),
        ),
        None => (t.machine.unreadable_entry().to_owned(), t.machine.download().to_owned()),
    };
    let (key, armed) = (StoredValue::new(key), RwSignal::new(false));
    let delete = move || {
        if !armed.get_untracked() {
            return armed.set(true);
        }
        storage::remove(&key.read_value());
        dialogs.refocus();
        on_deleted.run(key.get_value());
    };
    let choose = move || match record.clone() {
        Some(record) => problem.set(open_record(controls, Ok(record), Some((key.get_value(), json.clone()))).err()),
        None => delivery.download(json_file("nimlab-unreadable", json.clone())),
    };
    view! {
        <div class="list-row">
            <ListButton headline details on_press=choose />
            <Button class="quiet" on_press=delete>
                <LiveText text=move || {
                    if armed.get() { t.machine.delete_really() } else { t.machine.delete() }.to_owned()
                } />
            </Button>
        </div>
    }
}
