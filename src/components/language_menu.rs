use leptos::prelude::*;

use super::button::Button;
use super::dialog::use_dialogs;
use crate::context::{Focus, Preferences, use_visit};
use crate::platform::focus;
use crate::text::{LANGUAGES, Language};

/// A globe, for those who cannot read the page's language.
#[component]
pub fn LanguageButton() -> impl IntoView {
    let (visit, dialogs, node_ref) = (use_visit(), use_dialogs(), NodeRef::new());
    if visit.focus == Focus::LanguageButton {
        focus::move_soon_to(node_ref);
    }
    let title = visit.text.shell.language();
    view! { <Button class="quiet language" name=title node_ref on_press=move || dialogs.open(title, LanguageMenu) /> }
}

#[component]
fn LanguageMenu() -> impl IntoView {
    let visit = use_visit();
    let choice = move |language: &'static Language| {
        let choose = move || visit.prefer(Preferences { language: Some(language), ..Preferences::default() });
        view! {
            <Button pressed=language == visit.text.language on_press=choose attr:lang=language.tag>
                <bdi>{language.name}</bdi>
            </Button>
        }
    };
    view! {
        <div class="languages" translate="no">
            {LANGUAGES.iter().map(choice).collect_view()}
        </div>
        <p class="muted">{visit.text.shell.model_translated()}</p>
    }
}
