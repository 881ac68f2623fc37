//! Results to download, the machine as a file, and the machines that this browser holds.

use leptos::prelude::*;

use super::Controls;
use super::saver::stored;
use crate::activity::link::Named;
use crate::activity::training::State;
use crate::activity::training::save::{MOST_MEGABYTES, Record, SaveError, Slot};
use crate::browser::{element, page, storage};
use crate::report::Download;
use crate::report::training::{Words, export};
use crate::ui::app::{app, text};
use crate::ui::deliver;
use crate::ui::widgets::{Button, FileButton};

pub fn open(controls: Controls) {
    let (words, t) = (controls.words, controls.words.t);
    let save_file = move || {
        let state = controls.settled_state();
        let record = controls.with_session(|session| Record::new(session.opening(), &state, page::now()));
        download_json(&format!("nimlab-{}-machine", words.setup.screen().name()), record.to_json());
    };
    app().open_dialog(t.machine.keep(), move || {
        let problem = RwSignal::new(None);
        let open_file = move |file: Result<Vec<u8>, String>| {
            problem.try_set(file.and_then(|bytes| open_record(Record::parse(&bytes), None)).err());
        };
        let deleted = Trigger::new();
        let machines = move || {
            deleted.track();
            let rows: Vec<AnyView> = stored(Slot::ALL).into_iter().filter_map(|save| stored_row(save, problem, deleted)).collect();
            if rows.is_empty() { t.machine.earlier_none().into_any() } else { rows.into_any() }
        };
        view! {
            <h3>{t.machine.results()}</h3>
            <div class="row">
                <Button label=t.shell.download_pdf() on_press=move || deliver::download(export::pdf(&controls.settled_state().progress, words)) />
                <Button label=t.shell.download_csv() on_press=move || deliver::download(export::csv(&controls.settled_state().progress, words)) />
            </div>
            <h3>{t.machine.machine_file()}</h3>
            <p class="muted">{t.machine.machine_file_note()}</p>
            <div class="row">
                <Button label=t.machine.save_file() on_press=save_file />
                <FileButton label=t.machine.open_file() most_megabytes=MOST_MEGABYTES on_open=open_file />
            </div>
            <p class="problem" role="alert">{move || problem.get()}</p>
            <h3>{t.machine.earlier()}</h3>
            <div>{machines}</div>
        }
        .into_any()
    });
}

fn download_json(stem: &str, json: String) {
    deliver::download(Download {
        name: format!("{stem}.json"),
        media_type: "application/json",
        bytes: json.into_bytes(),
    });
}

fn open_record(record: Result<Record, SaveError>, stored: Option<(String, String)>) -> Result<(), String> {
    let t = text().machine;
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
    Controls::open_saved(&opening, state, stored);
    Ok(())
}

/// `None` for a machine that has not played.
fn stored_row(
    (key, json, record): (String, String, Result<Record, SaveError>),
    problem: RwSignal<Option<String>>,
    deleted: Trigger,
) -> Option<AnyView> {
    let t = text();
    let record = record.ok().filter(|_| !Slot::is_set_aside(&key));
    let (headline, details) = match &record {
        Some(record) if record.games == 0 => return None,
        Some(record) => (
            t.machine.earlier_entry(t.number(record.games), page::local_time(record.saved_at, t.locale.code)),
            Words { t, setup: record.opening.setup }.summary(),
        ),
        None => (t.machine.unreadable_entry().to_owned(), t.machine.download().to_owned()),
    };
    let armed = RwSignal::new(false);
    let delete_label =
        Signal::derive(move || if armed.get() { t.machine.delete_really() } else { t.machine.delete() }.to_owned());
    let delete = {
        let key = key.clone();
        move || {
            if armed.get_untracked() {
                storage::remove(&key);
                element::focus("dialog button");
                deleted.notify();
            }
            armed.set(true);
        }
    };
    let choose = move |_| match record.clone() {
        Some(record) => problem.set(open_record(Ok(record), Some((key.clone(), json.clone()))).err()),
        None => download_json("nimlab-unreadable", json.clone()),
    };
    let row = view! {
        <div class="list-row">
            <button type="button" class="list-item" on:click=choose><b>{headline}</b> " " <span>{details}</span></button>
            <Button label=delete_label class="quiet" on_press=delete />
        </div>
    };
    Some(row.into_any())
}
