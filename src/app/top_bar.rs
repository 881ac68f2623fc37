use leptos::prelude::*;
use nimlab_core::links::Screen;

use super::navigation::{AllScreens, Navigation};
use crate::components::share::ShareDialog;
use crate::components::{LanguageButton, MenuButton, MenuGroup, MenuItem, PictureList, ViewMenu, use_dialogs};
use crate::context::use_visit;

#[component]
pub fn TopBar() -> impl IntoView {
    let (visit, dialogs) = (use_visit(), use_dialogs());
    let t = visit.text.shell;
    let open_share = move || {
        let (setup, machine) =
            (Some(visit.link().without("resume").without("machine").without("show")), visit.work_link());
        let work_name = (visit.screen == Screen::Words).then(|| visit.text.words.own_text());
        dialogs.open(t.share(), move || view! { <ShareDialog setup machine work_name /> });
    };
    let open_pictures = move || {
        let pictures = visit.pictures();
        dialogs.open(t.pictures(), move || view! { <PictureList pictures /> });
    };
    view! {
        <header class="top-bar">
            <a class="brand" href=move || visit.href_back_to(Screen::Home)>
                "Nimlab"
            </a>
            <Navigation />
            <MenuButton class="quiet">
                <MenuGroup title=t.this_page()>
                    <MenuItem label=t.share() on_press=open_share />
                    <Show when=move || visit.has_pictures()>
                        <MenuItem label=t.pictures() on_press=open_pictures />
                    </Show>
                    <MenuItem label=t.view() on_press=move || dialogs.open(t.view(), ViewMenu) />
                </MenuGroup>
                <AllScreens />
            </MenuButton>
            <LanguageButton />
        </header>
    }
}
