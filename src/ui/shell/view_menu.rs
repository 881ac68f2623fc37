//! Settings of the device: colours, full screen, the offline copy and clearing up.

use leptos::prelude::*;

use crate::activity::link::{Link, Preferences, Theme};
use crate::browser::{page, storage};
use crate::report::Download;
use crate::ui::app::{app, text};
use crate::ui::deliver;
use crate::ui::widgets::{Button, choice};

pub fn open() {
    app().open_dialog(text().shell.view(), || {
        let t = text().shell;
        let themes =
            [(Theme::Light, t.theme_light()), (Theme::Dark, t.theme_dark()), (Theme::Projector, t.theme_projector())];
        let set_theme = |theme| app().prefer(Preferences { theme: Some(theme), ..Preferences::default() });
        view! {
            {choice(t.theme(), &themes, || app().theme.get(), set_theme)}
            <div class="row">
                <Button label=t.full_screen() on_press=toggle_full_screen />
            </div>
            <h3>{t.this_device()}</h3>
            <p>{t.privacy()}</p>
            <div class="row">
                <Button label=t.download_app() on_press=download_app />
                <Button label=t.clear_device() on_press=ask_to_clear />
            </div>
        }
        .into_any()
    });
}

fn toggle_full_screen() {
    app().close_dialog();
    if page::toggle_full_screen().is_none() {
        app().show_error(text().shell.no_full_screen().to_owned());
    }
}

fn download_app() {
    if let Some(source) = page::source() {
        deliver::download(Download {
            name: "nimlab.html".to_owned(),
            media_type: "text/html",
            bytes: source.into_bytes(),
        });
    }
}

fn ask_to_clear() {
    app().open_dialog(text().shell.clear_device(), || {
        let t = text().shell;
        view! {
            <p>{t.clear_device_warning()}</p>
            <div class="row">
                <Button label=t.clear_device_confirm() class="primary" on_press=clear_device />
                <Button label=t.cancel() on_press=|| app().close_dialog() />
            </div>
        }
        .into_any()
    });
}

fn clear_device() {
    storage::keys().iter().for_each(|key| storage::remove(key));
    // The reload also forgets what is only in memory.
    app().update_address(Link::default());
    page::reload();
}
