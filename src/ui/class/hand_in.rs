use crate::machine::Words;
use crate::report::training::export;
use crate::ui::app as deliver;
use crate::ui::app::{app, text};
use crate::ui::view::{group, html};
use crate::ui::widgets::{button, copy_field, note, row};
use nimlab_core::classroom::{HandIn, code};
use nimlab_core::training::{Setup, State};

/// Opens the "Hand in" dialog for a machine.
pub fn hand_in(setup: Setup, state: &State) {
    let hand_in = HandIn::of(setup, state);
    let (code, games) = (code::write(&hand_in), hand_in.score.games);
    let progress = state.progress.clone();
    let download = move || deliver::download(export::pdf(&progress, Words { t: text(), setup }));
    app().open_dialog(text().machine.hand_in(), move || {
        let t = text().class;
        let is_short = code::is_for_reading_aloud(&code);
        let (class, rows, task) = if is_short { ("class-code", 1, t.give_code()) } else { ("", 4, t.paste_code()) };
        let contents = if games == 0 { t.no_games_yet().to_owned() } else { t.code_holds(games) };
        group()
            .child(html::p().text(task))
            .child(html::div().class(class).child(copy_field(t.your_code(), code.clone(), rows)))
            .child(note(contents))
            .child(row().child(button(text().machine.result_page(), download.clone())))
    });
}
