use leptos::prelude::*;

use super::button::Button;
use crate::context::{Focus, Preferences, use_visit};
use crate::platform::focus;
use crate::text::LANGUAGES;

/// Goes on to the next language.
#[component]
pub fn LanguageButton() -> impl IntoView {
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
