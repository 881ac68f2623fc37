//! Results to download, the machine as a file, and the machines that this browser holds.

use leptos::prelude::*;

use super::Controls;
use super::saver::stored;
use crate::export::Download;
use crate::machine::Words;
use crate::platform::{page, storage};
use crate::report::training::export;
use crate::ui::app::{app, text};
use crate::ui::element;
use crate::ui::view::{View, group, html, live};
use crate::ui::widgets::{button, file_button, list_item, note, row};
use crate::ui::{app as deliver, class};
use nimlab_core::links::Named;
use nimlab_core::training::save::{MOST_MEGABYTES, Record, SaveError, Slot};
use nimlab_core::training::{Progress, State};

pub fn open(controls: Controls) {
    let (words, t) = (controls.words, controls.words.t);
    let save_file = move || {
        let state = controls.settled_state();
        let record = controls.with_session(|session| Record::new(session.opening(), &state, page::now()));
        download_json(&format!("nimlab-{}-machine", words.setup.screen().name()), record.to_json());
    };
    app().open_dialog(t.machine.keep(), move || {
        let problem = RwSignal::new(None);
        let open_file = move |file: Result<String, String>| {
            problem.try_set(file.and_then(|bytes| open_record(Record::parse(&bytes), None)).err());
        };
        let deleted = Trigger::new();
        let machines = move || {
            deleted.track();
            let rows: Vec<View> =
                stored(Slot::ALL).into_iter().filter_map(|save| stored_row(save, problem, deleted)).collect();
            if rows.is_empty() { note(t.machine.earlier_none()) } else { group().children(rows) }
        };
        let export = move |label: &str, file: fn(&Progress, Words) -> Download| {
            button(label, move || deliver::download(file(&controls.settled_state().progress, words)))
        };
        let (pdf, csv) = (export(t.shell.download_pdf(), export::pdf), export(t.shell.download_csv(), export::csv));
        // A frame has no room for this button beside the score.
        let hand_in = move || class::hand_in(words.setup, &controls.settled_state());
        let hand_in = app().preferences().embedded.then(|| button(t.machine.hand_in(), hand_in));
        let open = file_button(t.machine.open_file(), MOST_MEGABYTES, open_file);
        group()
            .child(html::h3().text(t.machine.results()))
            .child(row().child(pdf).child(csv).child(hand_in))
            .child(html::h3().text(t.machine.machine_file()))
            .child(note(t.machine.machine_file_note()))
            .child(row().child(button(t.machine.save_file(), save_file)).child(open))
            .child(html::p().class("problem").attr("role", "alert").text(move || problem.get()))
            .child(html::h3().text(t.machine.earlier()))
            .child(html::div().child(live(machines)))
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
) -> Option<View> {
    let t = text();
    let record = record.ok().filter(|_| !Slot::is_set_aside(&key));
    let (headline, details) = match &record {
        Some(record) if record.games == 0 => return None,
        Some(record) => (
            t.machine.earlier_entry(record.games, page::local_time(record.saved_at, t.language.code)),
            Words { t, setup: record.opening.setup }.summary(),
        ),
        None => (t.machine.unreadable_entry().to_owned(), t.machine.download().to_owned()),
    };
    let armed = RwSignal::new(false);
    let delete_label = move || if armed.get() { t.machine.delete_really() } else { t.machine.delete() };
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
    let choose = move || match record.clone() {
        Some(record) => problem.set(open_record(Ok(record), Some((key.clone(), json.clone()))).err()),
        None => download_json("nimlab-unreadable", json.clone()),
    };
    let entry = html::div()
        .class("list-row")
        .child(list_item(headline, details, choose))
        .child(button(delete_label, delete).class("quiet"));
    Some(entry)
}
