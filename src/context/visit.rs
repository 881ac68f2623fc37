use leptos::html;
use leptos::prelude::*;
use nimlab_core::links::{Figures, Link, LinkError, Screen, Settings};
use nimlab_core::store::Store;

use super::link_error;
use super::model::{Model, use_model};
use super::notices::Notices;
use super::offers::Offers;
use super::preferences::Preferences;
use super::router::{Arrival, Focus, Router};
use super::stage::Stage;
use crate::export::drawing::Theme;
use crate::platform::storage::Area;
use crate::platform::{address, focus};
use crate::text::Text;

/// One stay on one screen, in one language. The page is built anew for each, so its words are plain
/// strings, and its signals go with it.
#[derive(Clone, Copy)]
pub struct Visit {
    pub screen: Screen,
    pub text: &'static Text,
    pub is_embedded: bool,
    /// Those that a frame shows in place of the whole screen.
    pub figures: Figures,
    pub answers_hidden: bool,
    /// `resume=off` is the way out of a save that makes the app fail.
    pub resumes_saves: bool,
    pub focus: Focus,
    pub theme: RwSignal<Theme>,
    /// False in the app's very first frame, which holds only what is needed to play.
    pub has_opened: RwSignal<bool>,
    /// The screen's primary button.
    pub main_button: NodeRef<html::Button>,
    pub notices: Notices,
    pub store: Model<Store>,
    pub(super) router: Router,
    /// `None` unless the screen is within a lesson.
    pub(super) stage: Option<Stage>,
    pub(super) offers: StoredValue<Offers>,
}

pub fn use_visit() -> Visit {
    expect_context()
}

/// The messages in the visit's language.
pub fn use_text() -> &'static Text {
    use_visit().text
}

impl Visit {
    pub fn begin(router: Router, notices: Notices, Arrival { number, text, focus }: Arrival) -> Self {
        let link = router.link.show().read_untracked().clone();
        let mut settings = Settings::of(&link);
        let preferences = Preferences::read(&mut settings);
        settings.errors.extend(link.screen().err());
        let screen = link.screen().unwrap_or(Screen::Home);
        let visit = Self {
            screen,
            figures: if preferences.embedded { Figures::read(screen, &mut settings) } else { Figures::default() },
            text,
            is_embedded: preferences.embedded,
            answers_hidden: preferences.answers_hidden,
            resumes_saves: Settings::of(&link).choice("resume").unwrap_or(true),
            focus,
            theme: RwSignal::new(preferences.theme_in_use()),
            has_opened: RwSignal::new(number > 1),
            main_button: NodeRef::new(),
            notices: notices.show(),
            store: use_model(),
            router,
            stage: None,
            offers: StoredValue::default(),
        };
        notices.close_error();
        visit.show_link_errors(&settings.errors);
        let language = preferences.language_in_use();
        if text.language != language {
            notices.show_error(text.shell.language_missing(language.name));
        }
        visit
    }

    pub fn link(self) -> Link {
        self.stage.map_or_else(|| self.router.link.read_untracked().clone(), |stage| stage.link.get_value())
    }

    /// Reads the link's settings, and says what is wrong with them.
    pub fn read_settings<T>(self, read: impl FnOnce(&mut Settings) -> T) -> T {
        let link = self.link();
        let mut settings = Settings::of(&link);
        let value = read(&mut settings);
        self.show_link_errors(&settings.errors);
        value
    }

    fn show_link_errors(self, errors: &[LinkError]) {
        errors.iter().for_each(|error| self.notices.show_error(link_error::describe(error, self.text)));
    }

    pub fn preferences(self) -> Preferences {
        Preferences::of(&self.router.link.read())
    }

    /// Whether the app may offer a way to this screen.
    pub fn offers(self, screen: Screen) -> bool {
        !(screen.gives_answers_away() && self.answers_hidden)
    }

    /// The link with the preferences carried over. A figure stays one, for as long as the screen stays.
    pub fn with_preferences(self, mut link: Link) -> Link {
        if self.is_figure() && link.screen() == Ok(self.screen) {
            link = link.with("show", self.link().get("show").unwrap_or_default());
        }
        Preferences::of(&link).or(self.preferences()).write(link)
    }

    pub fn href(self, link: Link) -> String {
        self.with_preferences(link).to_string()
    }

    /// Leads to the screen as the user left it.
    pub fn href_back_to(self, screen: Screen) -> String {
        self.preferences().write(self.router.last_link_to(screen)).to_string()
    }

    /// Ends this visit and begins the next. A plain `<a href="#/…">` does this too.
    pub fn go(self, link: Link, focus: Focus) {
        let link = self.with_preferences(link);
        if link != self.router.destination() {
            address::push(&link.to_string());
        }
        self.router.show(link, focus);
    }

    /// Makes the address say what the screen already shows, with no new visit and no Back entry.
    pub fn update_address(self, link: Link) {
        if let Some(stage) = self.stage {
            return stage.link.set_value(link);
        }
        let link = untrack(|| self.with_preferences(link));
        if link != self.link() && !self.router.is_under_way() {
            address::replace(&link.to_string());
            *self.router.link.write() = link;
        }
    }

    /// Changes the language or the theme, for this link and as the device's default.
    pub fn prefer(self, choice: Preferences) {
        choice.remember();
        let destination = self.router.destination();
        let link = choice.or(Preferences::of(&destination)).write(destination);
        if choice.language.is_some() || self.router.is_under_way() {
            address::replace(&link.to_string());
            self.router.show(link, if choice.language.is_some() { Focus::LanguageButton } else { Focus::Screen });
        } else {
            self.update_address(link);
            self.theme.set(self.preferences().theme_in_use());
        }
    }

    /// Forgets where this tab has been, and by reloading all that is in memory.
    pub fn restart(self) {
        *self.store.write() = Store::new(Area::Closed, Area::Closed);
        Area::Tab.clear();
        if !self.is_embedded {
            self.update_address(Link::default());
        }
        let _ = window().location().reload();
    }

    /// For when the control that had the focus goes.
    pub fn focus_main_button(self) {
        focus::move_soon_to(self.main_button);
    }

    pub fn is_figure(self) -> bool {
        self.figures.count() > 0
    }
}
