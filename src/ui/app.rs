//! What all screens share: the link, the preferences, the dialog and messages to the user.

use leptos::prelude::*;
use serde_json::{Value, json};

use crate::platform::storage::StorageError;
use crate::platform::{address, loader, page, storage};
use crate::report::drawing::Theme;
use crate::report::link_error;
use crate::text::{Language, Text};
use crate::ui::preferences::Preferences;
use crate::ui::view::{Derived, Source, View};
use nimlab_core::links::{Link, LinkError, Named, Screen, Settings};

const PREFERENCES_KEY: &str = "preferences";
const LAST_LINKS_KEY: &str = "last-links";

#[derive(Clone, Copy)]
pub struct App {
    /// As in the address bar.
    link: RwSignal<Link>,
    /// Fires when the screen must be built anew.
    pub visit: Trigger,
    /// False until the first frame has been drawn, which holds only what is needed to play.
    pub has_opened: RwSignal<bool>,
    pub language: RwSignal<&'static Text>,
    pub theme: RwSignal<Theme>,
    /// Shown above the screen, and reported to a host page.
    pub error: RwSignal<Option<String>>,
    pub not_saving: RwSignal<Option<StorageError>>,
    pub dialog: RwSignal<Option<Dialog>>,
    memory: StoredValue<Memory>,
}

#[derive(Clone)]
pub struct Dialog {
    pub title: String,
    pub content: Derived<View>,
}

#[derive(Default)]
struct Memory {
    /// For each screen that was visited, where it was left.
    last_links: Vec<Link>,
    report: Option<Derived<Value>>,
    work_link: Option<Derived<Option<Link>>>,
}

thread_local! {
    static APP: App = App {
        link: RwSignal::default(),
        visit: Trigger::new(),
        has_opened: RwSignal::new(false),
        language: RwSignal::new(Text::english()),
        theme: RwSignal::new(Theme::Light),
        error: RwSignal::default(),
        not_saving: RwSignal::default(),
        dialog: RwSignal::default(),
        memory: StoredValue::new(Memory { last_links: last_links_of_tab(), ..Memory::default() }),
    };
}

/// A global and not a context, since timers and messages need it outside any component.
pub fn app() -> App {
    APP.with(|app| *app)
}

/// The messages in the current language.
pub fn text() -> &'static Text {
    app().language.get_untracked()
}

impl App {
    pub fn link(self) -> Link {
        self.link.get_untracked()
    }

    pub fn screen(self) -> Screen {
        self.link().screen().unwrap_or(Screen::Home)
    }

    pub fn preferences(self) -> Preferences {
        Preferences::of(&self.link())
    }

    /// Shows whatever the address bar says.
    pub fn arrive(self) {
        self.show(Link::parse(&address::fragment()));
    }

    /// Follows a link, and carries the preferences over. A plain `<a href="#/…">` does this too.
    pub fn go(self, link: Link) {
        let link = self.with_preferences(link);
        if link != self.link() {
            address::push(&link.to_string());
        }
        self.show(link);
    }

    /// Makes the address say what the screen already shows, with no new visit and no Back entry.
    pub fn update_address(self, link: Link) {
        let link = self.with_preferences(link);
        address::replace(&link.to_string());
        self.link.set(link);
    }

    pub fn with_preferences(self, link: Link) -> Link {
        Preferences::of(&link).or(self.preferences()).write(link)
    }

    /// A link to the screen as the user left it.
    pub fn link_back_to(self, screen: Screen) -> Link {
        let is_there = |link: &&Link| link.screen() == Ok(screen);
        let current = self.link.get();
        let last =
            self.memory.with_value(|memory| [&current].into_iter().chain(&memory.last_links).find(is_there).cloned());
        self.preferences().write(last.unwrap_or_else(|| Link::to(screen)))
    }

    /// Changes the language or the theme, for this link and as the device's default.
    pub fn prefer(self, choice: Preferences) {
        let remembered = choice.or(remembered_preferences()).write(Link::default());
        let _ = storage::set(PREFERENCES_KEY, &remembered.to_string());
        self.update_address(choice.or(self.preferences()).write(self.link()));
        if choice.language.is_some() {
            self.show(self.link());
        } else {
            self.apply(self.preferences());
        }
    }

    fn show(self, link: Link) {
        let left = self.link();
        self.memory.update_value(|memory| {
            memory.last_links.retain(|last| last.screen() != left.screen());
            memory.last_links.push(left);
            let links: Vec<String> = memory.last_links.iter().map(Link::to_string).collect();
            storage::set_for_tab(LAST_LINKS_KEY, &links.join(" "));
            (memory.report, memory.work_link) = (None, None);
        });
        self.error.set(None);
        self.dialog.set(None);
        let mut settings = Settings::of(&link);
        self.apply(Preferences::read(&mut settings));
        settings.errors.extend(link.screen().err());
        self.show_link_errors(&settings.errors);
        self.link.set(link);
        self.visit.notify();
    }

    fn apply(self, preferences: Preferences) {
        let preferences = preferences.or(remembered_preferences());
        let of_browser = || page::languages().iter().find_map(|tag| Language::for_tag(tag));
        let language = preferences.language.or_else(of_browser).unwrap_or(Language::english());
        match Text::of(language) {
            Some(text) => self.language.set(text),
            None => leptos::task::spawn_local(async move {
                if let Some(files) = loader::language(language.code).await {
                    Text::unpack(language, files);
                    self.arrive();
                }
            }),
        }
        let is_dark = page::matches_media("(prefers-color-scheme: dark)");
        self.theme.set(preferences.theme.unwrap_or(if is_dark { Theme::Dark } else { Theme::Light }));
    }

    /// Adds to the message above the screen, which lasts until it is closed or the next visit.
    pub fn show_error(self, message: String) {
        self.error.update(|shown| match shown {
            Some(shown) if shown.contains(&message) => {}
            Some(shown) => *shown = format!("{shown} {message}"),
            None => *shown = Some(message),
        });
    }

    pub fn show_link_errors(self, errors: &[LinkError]) {
        errors.iter().for_each(|error| self.show_error(link_error::describe(error, text())));
    }

    /// Stores a value in the browser. Where that fails, the shell says that the app is not saving.
    pub fn save(self, key: &str, value: &str) -> Result<(), StorageError> {
        let result = storage::set(key, value);
        if result.err() != self.not_saving.get_untracked() {
            self.not_saving.set(result.err());
        }
        result
    }

    /// `resume=off` is the way out of a save that makes the app fail.
    pub fn resumes_saves(self) -> bool {
        Settings::of(&self.link()).choice("resume").unwrap_or(true)
    }

    /// Forgets where this tab has been, and by reloading all that is in memory.
    pub fn restart(self) {
        storage::set_for_tab(LAST_LINKS_KEY, "");
        if !self.preferences().embedded {
            self.update_address(Link::default());
        }
        page::reload();
    }

    /// There is one dialog at a time. A new visit closes it.
    pub fn open_dialog(self, title: &str, content: impl Source<View>) {
        self.dialog.set(Some(Dialog { title: title.to_owned(), content: Derived::new(content) }));
    }

    pub fn close_dialog(self) {
        self.dialog.set(None);
    }

    /// The screen's fields for the `nimlab:state` message. They may include `busy` and `error`.
    pub fn report_with(self, fields: impl Source<Value>) {
        self.memory.update_value(|memory| memory.report = Some(Derived::new(fields)));
    }

    pub fn state_message(self) -> Value {
        let screen = if self.screen() == Screen::Home { "home" } else { self.screen().name() };
        let mut message =
            json!({"type": "nimlab:state", "screen": screen, "busy": false, "error": self.error.get_untracked()});
        let report = self.memory.with_value(|memory| memory.report.clone());
        if let (Some(message), Some(Value::Object(fields))) =
            (message.as_object_mut(), report.map(|fields| untrack(|| fields.get())))
        {
            for (name, value) in fields {
                if !(value.is_null() && message.contains_key(&name)) {
                    message.insert(name, value);
                }
            }
        }
        message
    }

    /// Lets "Share" offer a link that holds the user's work, beside the one to the set-up.
    pub fn share_work_with(self, link: impl Source<Option<Link>>) {
        self.memory.update_value(|memory| memory.work_link = Some(Derived::new(link)));
    }

    pub fn work_link(self) -> Option<Link> {
        let link = self.memory.with_value(|memory| memory.work_link.clone())?;
        untrack(|| link.get())
    }
}

fn remembered_preferences() -> Preferences {
    Preferences::of(&Link::parse(&storage::get(PREFERENCES_KEY).unwrap_or_default()))
}

fn last_links_of_tab() -> Vec<Link> {
    storage::get_for_tab(LAST_LINKS_KEY).unwrap_or_default().split(' ').map(Link::parse).collect()
}
