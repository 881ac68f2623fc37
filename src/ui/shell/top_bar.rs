use super::{is_offered, screen_name, view_menu};
use crate::platform::element;
use crate::text::LANGUAGES;
use crate::ui::app::{app, text};
use crate::ui::preferences::Preferences;
use crate::ui::share;
use crate::ui::view::{View, group, html};
use crate::ui::widgets::button;
use nimlab_core::links::{Named, Screen};

pub fn top_bar() -> View {
    if app().preferences().embedded {
        return group();
    }
    let t = text();
    let place = LANGUAGES.iter().position(|language| language == t.language).unwrap_or(0);
    let next_language = &LANGUAGES[(place + 1) % LANGUAGES.len()];
    let switch_language = move || {
        app().prefer(Preferences { language: Some(next_language), ..Preferences::default() });
        element::focus_soon(".language");
    };
    let open_menu = || app().open_dialog(text().shell.screens(), || html::div().class("menu").child(screen_links()));
    let home = html::a().class("brand").attr("href", move || app().link_back_to(Screen::Home).to_string());
    let language = button(next_language.code.to_ascii_uppercase(), switch_language);
    html::header()
        .class("top-bar")
        .child(home.text("Nimlab"))
        .child(html::nav().attr("aria-label", t.shell.screens()).child(screen_links()))
        .child(button(t.shell.menu(), open_menu).class("quiet menu-button"))
        .child(button(t.shell.share(), share::open).class("quiet"))
        .child(button(t.shell.view(), view_menu::open).class("quiet"))
        .child(language.named(next_language.name).class("quiet language"))
}

fn screen_links() -> View {
    let screens =
        Screen::NAMES.iter().map(|(screen, _)| *screen).filter(|&screen| screen != Screen::Home && is_offered(screen));
    let link = |screen| {
        let current = if screen == app().screen() { "page" } else { "" };
        html::a()
            .attr("href", move || app().link_back_to(screen).to_string())
            .attr("aria-current", current)
            .text(screen_name(screen))
    };
    screens.map(link).collect::<View>()
}
