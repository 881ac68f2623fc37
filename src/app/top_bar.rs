use leptos::prelude::*;
use nimlab_core::links::{Named, Screen};

use super::view_menu::ViewMenu;
use crate::components::share::ShareDialog;
use crate::components::{Button, use_dialogs};
use crate::context::{Focus, Preferences, screen_name, use_visit};
use crate::platform::focus;
use crate::text::LANGUAGES;

#[component]
pub fn TopBar() -> impl IntoView {
    let (visit, dialogs) = (use_visit(), use_dialogs());
    let t = visit.text.shell;
    let open_menu = move || {
        dialogs.open(t.screens(), || {
            view! {
                <div class="menu">
                    <ScreenLinks />
                </div>
            }
        })
    };
    let open_share = move || {
        let (setup, machine) = (Some(visit.link().without("resume").without("machine")), visit.work_link());
        dialogs.open(t.share(), || view! { <ShareDialog setup machine /> });
    };
    view! {
        <header class="top-bar">
            <a class="brand" href=move || visit.href_back_to(Screen::Home)>
                "Nimlab"
            </a>
            <nav aria-label=t.screens()>
                <ScreenLinks />
            </nav>
            <Button class="quiet menu-button" on_press=open_menu>
                {t.menu()}
            </Button>
            <Button class="quiet" on_press=open_share>
                {t.share()}
            </Button>
            <Button class="quiet" on_press=move || dialogs.open(t.view(), ViewMenu)>
                {t.view()}
            </Button>
            <LanguageButton />
        </header>
    }
}

#[component]
fn ScreenLinks() -> impl IntoView {
    let visit = use_visit();
    let screens = Screen::NAMES.iter().map(|(screen, _)| *screen);
    let link = |screen| {
        view! {
            <a href=move || visit.href_back_to(screen) aria-current=(screen == visit.screen).then_some("page")>
                {screen_name(screen, visit.text)}
            </a>
        }
    };
    screens.filter(|&screen| screen != Screen::Home && visit.offers(screen)).map(link).collect_view()
}

/// Goes on to the next language.
#[component]
fn LanguageButton() -> impl IntoView {
    let (visit, node_ref) = (use_visit(), NodeRef::new());
    if visit.focus == Focus::LanguageButton {
        focus::move_soon_to(node_ref);
    }
    let place = LANGUAGES.iter().position(|language| language == visit.text.language).unwrap_or(0);
    let next = &LANGUAGES[(place + 1) % LANGUAGES.len()];
    let switch = move || visit.prefer(Preferences { language: Some(next), ..Preferences::default() });
    view! {
        <Button class="quiet language" name=next.name node_ref on_press=switch>
            {next.code.to_ascii_uppercase()}
        </Button>
    }
}
