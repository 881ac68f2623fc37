//! Downloads and printing. A frame may block both without a word, so there they come with another way.

use super::app::{app, text};
use crate::platform::{address, files, frame, page};
use crate::report::Download;
use crate::ui::preferences::Preferences;
use crate::ui::view::{group, html};
use crate::ui::widgets::copy_field;

/// Longer contents would stall the page, and nobody would copy them.
const MOST_SHOWN_BYTES: usize = 200_000;

pub fn download(file: Download) {
    let started = files::download(&file.name, file.media_type, &file.bytes).is_some();
    if !started || frame::is_framed() {
        let is_text = file.media_type != "application/pdf" && file.bytes.len() <= MOST_SHOWN_BYTES;
        let contents = String::from_utf8(file.bytes).ok().filter(|_| is_text);
        let contents = contents.map(|contents| contents.trim_start_matches('\u{feff}').to_owned());
        offer_other_ways(text().shell.no_download_title(), contents.map(|contents| (file.name, contents)));
    }
}

pub fn print() {
    if page::print().is_none() || frame::is_framed() {
        offer_other_ways(text().shell.no_print_title(), None);
    }
}

fn offer_other_ways(title: &str, file: Option<(String, String)>) {
    let link = app().work_link().unwrap_or_else(|| app().link());
    let link = Preferences { embedded: false, ..app().preferences() }.write(link);
    let address = format!("{}{link}", address::of_page());
    app().open_dialog(title, move || {
        let t = text().shell;
        let contents = file.clone().map(|(name, contents)| copy_field(&t.file_contents(name), contents, 6));
        let own_tab = html::a().attr("href", address.clone()).attr("target", "_blank").attr("rel", "noopener");
        group()
            .child(html::p().text(t.frame_may_block()).text(" ").child(own_tab.text(t.open_own_tab())))
            .child(copy_field(t.own_tab_link(), address.clone(), 2))
            .child(contents)
    });
}
