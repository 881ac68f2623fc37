//! Settings of the device: colours, full screen, the offline copy and clearing up.

use leptos::prelude::*;

use crate::platform::{page, storage};
use crate::report::Download;
use crate::report::drawing::Theme;
use crate::ui::app::{app, text};
use crate::ui::deliver;
use crate::ui::preferences::Preferences;
use crate::ui::view::{group, html};
use crate::ui::widgets::{button, choice, row};

pub fn open() {
    app().open_dialog(text().shell.view(), || {
        let t = text().shell;
        let themes =
            [(Theme::Light, t.theme_light()), (Theme::Dark, t.theme_dark()), (Theme::Projector, t.theme_projector())];
        let set_theme = |theme| app().prefer(Preferences { theme: Some(theme), ..Preferences::default() });
        group()
            .child(choice(t.theme(), &themes, || app().theme.get(), set_theme))
            .child(row().child(button(t.full_screen(), toggle_full_screen)))
            .child(html::h3().text(t.this_device()))
            .child(html::p().text(t.privacy()))
            .child(row().child(button(t.download_app(), download_app)).child(button(t.clear_device(), ask_to_clear)))
    });
}

fn toggle_full_screen() {
    app().close_dialog();
    if page::toggle_full_screen().is_none() {
        app().show_error(text().shell.no_full_screen().to_owned());
    }
}

fn download_app() {
    leptos::task::spawn_local(async {
        if let Some(source) = crate::platform::loader::source().await {
            deliver::download(Download {
                name: "nimlab.html".to_owned(),
                media_type: "text/html",
                bytes: source.into_bytes(),
            });
        }
    });
}

fn ask_to_clear() {
    app().open_dialog(text().shell.clear_device(), || {
        let t = text().shell;
        let buttons = row()
            .child(button(t.clear_device_confirm(), clear_device).class("primary"))
            .child(button(t.cancel(), || app().close_dialog()));
        group().child(html::p().text(t.clear_device_warning())).child(buttons)
    });
}

fn clear_device() {
    storage::clear();
    app().restart();
}
