//! Where teams come from: typed, pasted or opened codes, or a simulation.

use leptos::ev::{InputEvent, KeyboardEvent};
use leptos::prelude::*;

use super::desk::{Desk, simulate};
use crate::activity::class::{MOST_MEGABYTES, Pool};
use crate::activity::decode;
use crate::activity::training::Setup;
use crate::report::class as report;
use crate::ui::app::{app, text};
use crate::ui::widgets::{Button, Card, FileButton, HelpButton, choice};

/// A longer paste is added at once, since the browser would stall laying it out in the field.
const LONGEST_SHOWN_PASTE: usize = 20_000;

pub fn inbox(desk: Desk) -> AnyView {
    let t = text();
    let add = move || desk.take_in(desk.draft.get_untracked());
    let add_on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.shift_key() && !event.is_composing() {
            event.prevent_default();
            add();
        }
    };
    let add_long_paste = move |event: InputEvent| {
        if let Some(pasted) = event.data().filter(|pasted| pasted.len() > LONGEST_SHOWN_PASTE) {
            event.prevent_default();
            desk.take_in(pasted);
        }
    };
    let open = move |file: Result<Vec<u8>, String>| match file {
        // Excel's own files are ZIP archives, in which no code can be seen.
        Ok(bytes) if bytes.starts_with(b"PK\x03\x04") => app().show_error(t.class.not_text().to_owned()),
        Ok(bytes) => desk.take_in(decode::text(&bytes)),
        Err(message) => app().show_error(message),
    };
    let rehearse = move || desk.edit_and_focus(".action-bar .primary", &mut |pool| simulate(pool, None));
    let from_receipt = move |describe: fn(&_, &_) -> String| {
        move || desk.with_teams(|pool| pool.receipt().map(|receipt| describe(receipt, t)).unwrap_or_default())
    };
    let count = from_receipt(report::receipt_count);
    view! {
        <Card title=t.class.collect() class="class-inbox" tools=view! { <HelpButton prose=t.class.help() /> }.into_any()>
            <label class="field">
                <span class="label">{t.class.codes()}</span>
                <textarea
                    rows="2"
                    spellcheck="false"
                    autocapitalize="off"
                    prop:value=move || desk.draft.get()
                    on:input=move |event| desk.draft.set(event_target_value(&event))
                    on:beforeinput=add_long_paste
                    on:keydown=add_on_enter
                ></textarea>
            </label>
            <div class="row">
                <Button label=t.class.add() on_press=add />
                <FileButton label=t.machine.open_file() most_megabytes=MOST_MEGABYTES on_open=open />
            </div>
            <p role="status">
                <b>{move || if desk.is_reading.get() { t.class.reading().to_owned() } else { count() }}</b>
                <span class="spoken">" " {from_receipt(report::receipt_summary)}</span>
            </p>
            <div class="class-receipt" inner_html=from_receipt(report::receipt_details)></div>
            <Button label=t.class.try_simulation() class="link" on_press=rehearse />
        </Card>
    }
    .into_any()
}

pub fn rehearsal(desk: Desk) -> AnyView {
    let t = text();
    let games = [(false, t.shell.cups()), (true, t.shell.hexapawn())];
    let is_hexapawn = move || desk.with_teams(Pool::setup).default_of_game() == Setup::hexapawn();
    let choose = move |is_hexapawn: bool| {
        desk.edit(&mut |pool| {
            pool.end_simulation();
            pool.choose(Some(if is_hexapawn { Setup::hexapawn() } else { Setup::cups() }));
            simulate(pool, None);
        });
    };
    let end = move || {
        desk.edit_and_focus(".class-inbox textarea", &mut |pool| {
            pool.end_simulation();
            pool.choose(None);
        });
    };
    view! {
        <Card title=t.class.simulation() class="class-inbox class-rehearsal">
            <p>{t.class.about_simulation()}</p>
            {choice(t.machine.game(), &games, is_hexapawn, choose)}
            <Button label=t.class.end_simulation() on_press=end />
        </Card>
    }
    .into_any()
}
