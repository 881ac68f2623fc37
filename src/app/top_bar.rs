use leptos::prelude::*;
use nimlab_core::links::Screen;

use super::navigation::{AllScreens, Navigation};
use super::view_menu::ViewMenu;
use crate::components::share::ShareDialog;
use crate::components::{Button, use_dialogs};
use crate::context::{Focus, Preferences, use_visit};
use crate::platform::focus;
use crate::text::LANGUAGES;

#[component]
pub fn TopBar() -> impl IntoView {
    let (visit, dialogs) = (use_visit(), use_dialogs());
    let t = visit.text.shell;
    let open_share = move || {
        let (setup, machine) = (Some(visit.link().without("resume").without("machine")), visit.work_link());
        let work_name = (visit.screen == Screen::Words).then(|| visit.text.words.own_text());
        dialogs.open(t.share(), move || view! { <ShareDialog setup machine work_name /> });
    };
    view! {
        <header class="top-bar">
            <a class="brand" href=move || visit.href_back_to(Screen::Home)>
                "Nimlab"
            </a>
            <Navigation />
            <Button class="quiet menu-button" on_press=move || dialogs.open(t.screens(), AllScreens)>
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
