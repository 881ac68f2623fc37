use leptos::prelude::*;

use crate::activity::link::{Link, Preferences, Screen};
use crate::browser::address;
use crate::report::share::{FOLLOW_HEIGHT_SCRIPT, frame_snippet, qr_code};
use crate::ui::app::text;
use crate::ui::shell::screen_name;
use crate::ui::widgets::CopyField;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Link,
    QrCode,
    Embed,
}

impl Form {
    pub fn view(self, page: Signal<String>, link: Signal<Link>) -> AnyView {
        let t = text().share;
        let whole = Signal::derive(move || format!("{}{}", page.get(), link.get()));
        match self {
            Self::Link => view! { <CopyField label=t.link() value=whole rows=3 /> }.into_any(),
            Self::QrCode => {
                (move || qr_code(&whole.read()).map_or_else(|| t.too_long_for_qr().into_any(), projected)).into_any()
            }
            Self::Embed => {
                let embedded =
                    move || Preferences { embedded: true, ..Preferences::of(&link.read()) }.write(link.get());
                let title = move || format!("Nimlab: {}", screen_name(link.read().screen().unwrap_or(Screen::Home)));
                let snippet = Signal::derive(move || frame_snippet(&format!("{}{}", page.get(), embedded()), &title()));
                // The preview comes from this copy of the app, and its sandbox keeps it away from the saves.
                let preview = move || view! { <iframe class="preview" title=t.preview() sandbox="allow-scripts" src=format!("{}{}", address::of_page(), embedded())></iframe> };
                view! {
                    <CopyField label=t.snippet() value=snippet rows=3 />
                    <CopyField label=t.script() value=FOLLOW_HEIGHT_SCRIPT />
                    {preview}
                }
                .into_any()
            }
        }
    }
}

/// A code that fills the window when it is pressed.
fn projected(svg: String) -> AnyView {
    let fills = RwSignal::new(false);
    let t = text().share;
    view! {
        <button type="button" class="qr" class:fills=fills on:click=move |_| *fills.write() ^= true>
            <span inner_html=svg></span>
            {move || if fills.get() { t.shrink() } else { t.enlarge() }}
        </button>
    }
    .into_any()
}
