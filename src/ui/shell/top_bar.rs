use leptos::prelude::*;

use super::{is_offered, screen_name, view_menu};
use crate::activity::link::{Named, Preferences, Screen};
use crate::browser::element;
use crate::text::LANGUAGES;
use crate::ui::app::{app, text};
use crate::ui::share;
use crate::ui::widgets::Button;

#[component]
pub fn TopBar() -> impl IntoView {
    let t = text();
    let place = LANGUAGES.iter().position(|&language| language == t).unwrap_or(0);
    let next_language = LANGUAGES[(place + 1) % LANGUAGES.len()];
    let switch_language = move || {
        app().prefer(Preferences { language: Some(next_language), ..Preferences::default() });
        request_animation_frame(|| element::focus(".language"));
    };
    let open_menu =
        || app().open_dialog(text().shell.screens(), || view! { <div class="menu">{screen_links()}</div> }.into_any());
    view! {
        <header class="top-bar">
            <a class="brand" href=move || app().link_back_to(Screen::Home).to_string()>"Nimlab"</a>
            <nav aria-label=t.shell.screens()>{screen_links()}</nav>
            <Button label=t.shell.menu() class="quiet menu-button" on_press=open_menu />
            <Button label=t.shell.share() class="quiet" on_press=share::open />
            <Button label=t.shell.view() class="quiet" on_press=view_menu::open />
            <Button
                label=next_language.locale.code.to_ascii_uppercase()
                name=next_language.locale.name
                class="quiet language"
                on_press=switch_language
            />
        </header>
    }
}

fn screen_links() -> impl IntoView {
    let screens =
        Screen::NAMES.iter().map(|(screen, _)| *screen).filter(|&screen| screen != Screen::Home && is_offered(screen));
    let link = |screen| {
        let current = (screen == app().screen()).then_some("page");
        view! { <a href=move || app().link_back_to(screen).to_string() aria-current=current>{screen_name(screen)}</a> }
    };
    screens.map(link).collect_view()
}
