use leptos::ev;
use leptos::prelude::*;

use crate::platform::address;
use crate::report::share::{FOLLOW_HEIGHT_SCRIPT, frame_snippet, qr_code};
use crate::ui::app::text;
use crate::ui::preferences::Preferences;
use crate::ui::shell::screen_name;
use crate::ui::view::{Source, View, group, html, live};
use crate::ui::widgets::copy_field;
use nimlab_core::links::{Link, Screen};

const LONGEST_TYPED_ADDRESS: usize = 150;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Link,
    QrCode,
    Embed,
}

impl Form {
    pub fn view(self, page: impl Source<String> + Copy, link: impl Source<Link> + Copy) -> View {
        let t = text().share;
        let whole = move || format!("{}{}", page(), link());
        match self {
            Self::Link => copy_field(t.link(), whole, 3),
            Self::QrCode => live(move || projected(&whole())),
            Self::Embed => {
                let embedded = move || Preferences { embedded: true, ..Preferences::of(&link()) }.write(link());
                let title = move || format!("Nimlab: {}", screen_name(link().screen().unwrap_or(Screen::Home)));
                let snippet = move || frame_snippet(&format!("{}{}", page(), embedded()), &title());
                // The preview comes from this copy of the app, and its sandbox keeps it away from the saves.
                let preview = move || {
                    html::iframe()
                        .class("preview")
                        .attr("title", t.preview())
                        .attr("sandbox", "allow-scripts")
                        .attr("src", format!("{}{}", address::of_page(), embedded()))
                };
                group()
                    .child(copy_field(t.snippet(), snippet, 3))
                    .child(copy_field(t.script(), FOLLOW_HEIGHT_SCRIPT, 2))
                    .child(live(preview))
            }
        }
    }
}

/// A code that fills the window when it is pressed, and then has its address beside it for those who type.
fn projected(address: &str) -> View {
    let (t, fills) = (text().share, RwSignal::new(false));
    let Some(svg) = qr_code(address) else { return html::p().text(t.too_long_for_qr()) };
    let typed = (address.len() <= LONGEST_TYPED_ADDRESS).then(|| html::b().text(address));
    let label = move || if fills.get() { t.shrink() } else { t.enlarge() };
    html::button()
        .class("qr")
        .attr("type", "button")
        .class_if("fills", move || fills.get())
        .on(ev::click, move |_| *fills.write() ^= true)
        .child(html::span().html(svg))
        .child(html::span().class("caption").child(typed).child(html::span().class("button").text(label)))
}
