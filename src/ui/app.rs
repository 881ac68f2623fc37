//! Lets the screens that are not yet components reach the visit.

use std::cell::Cell;

use leptos::prelude::*;
use nimlab_core::links::{Link, LinkError, Screen};
use serde_json::Value;

use crate::components::Dialogs;
use crate::components::deliver::{Delivery, use_delivery};
use crate::context::{Focus, Preferences, Visit, link_error};
use crate::export::drawing::Theme;
use crate::platform::storage::StorageError;
use crate::text::Text;
use crate::ui::view::{Source, View};

#[derive(Clone, Copy)]
pub struct App {
    pub visit: Visit,
    pub dialogs: Dialogs,
    pub delivery: Delivery,
    pub theme: RwSignal<Theme>,
    pub has_opened: RwSignal<bool>,
}

thread_local!(static APP: Cell<Option<App>> = const { Cell::new(None) });

pub fn adopt(visit: Visit, dialogs: Dialogs) {
    APP.set(Some(App { visit, dialogs, delivery: use_delivery(), theme: visit.theme, has_opened: visit.has_opened }));
}

#[expect(clippy::unwrap_used, reason = "a screen is built after its visit has begun")]
pub fn app() -> App {
    APP.get().unwrap()
}

pub fn text() -> &'static Text {
    app().visit.text
}

pub fn screen_name(screen: Screen) -> &'static str {
    crate::context::screen_name(screen, text())
}

pub fn is_offered(screen: Screen) -> bool {
    app().visit.offers(screen)
}

impl App {
    pub fn link(self) -> Link {
        self.visit.link()
    }
    pub fn screen(self) -> Screen {
        self.visit.screen
    }
    pub fn preferences(self) -> Preferences {
        untrack(|| self.visit.preferences())
    }
    pub fn go(self, link: Link) {
        self.visit.go(link, Focus::Nothing)
    }
    pub fn update_address(self, link: Link) {
        self.visit.update_address(link)
    }
    pub fn with_preferences(self, link: Link) -> Link {
        self.visit.with_preferences(link)
    }
    pub fn link_back_to(self, screen: Screen) -> String {
        self.visit.href_back_to(screen)
    }
    pub fn show_error(self, message: String) {
        self.visit.notices.show_error(message)
    }
    pub fn show_link_errors(self, errors: &[LinkError]) {
        errors.iter().for_each(|error| self.show_error(link_error::describe(error, text())))
    }
    pub fn save(self, key: &str, value: &str) -> Result<(), StorageError> {
        self.visit.notices.save(key, value)
    }
    pub fn resumes_saves(self) -> bool {
        self.visit.resumes_saves
    }
    pub fn open_dialog(self, title: &str, content: impl Source<View>) {
        self.dialogs.open(title, move || content().into_leptos())
    }
    pub fn close_dialog(self) {
        self.dialogs.close()
    }
    pub fn report_with(self, fields: impl Source<Value>) {
        self.visit.report_with(fields)
    }
    pub fn share_work_with(self, link: impl Source<Option<Link>>) {
        self.visit.share_work_with(link)
    }
}

pub fn download(file: crate::export::Download) {
    app().delivery.download(file);
}

pub fn print() {
    app().delivery.print();
}

pub fn open_machine(link: Link) {
    use crate::components::share::ShareDialog;
    app().dialogs.open(text().shell.share(), || view! { <ShareDialog setup=None machine=Some(link) /> });
}
