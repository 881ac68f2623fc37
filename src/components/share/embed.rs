//! What a blogger pastes into a page.

use gloo_file::{Blob, ObjectUrl};
use html_escape::encode_double_quoted_attribute;
use leptos::prelude::*;
use nimlab_core::links::{Link, Screen};

use crate::components::field::CopyField;
use crate::components::keyed::Keyed;
use crate::context::{Preferences, screen_name, use_text};
use crate::platform::loader;

/// With these, downloads, printing, saving and full screen work in the frame.
const FRAME_RIGHTS: &str = r#"sandbox="allow-scripts allow-same-origin allow-downloads allow-modals allow-popups allow-popups-to-escape-sandbox" allow="clipboard-write; fullscreen""#;

const FOLLOW_HEIGHT_SCRIPT: &str = r#"<script>addEventListener("message",e=>{for(const f of document.querySelectorAll("iframe"))if(f.contentWindow===e.source&&e.data?.type==="nimlab:height")f.height=e.data.height})</script>"#;

#[component]
pub fn Embed(
    /// Where the app is hosted.
    page: Memo<String>,
    link: Memo<Link>,
) -> impl IntoView {
    let t = use_text();
    let embedded = move || Preferences { embedded: true, ..Preferences::of(&link.read()) }.write(link.get());
    let title = move || format!("Nimlab: {}", screen_name(link.read().screen().unwrap_or(Screen::Home), t));
    let snippet = move || snippet(&format!("{}{}", page.get(), embedded()), &title());
    // The preview's sandbox keeps it away from the saves, but also from the offline copy, so it gets its own.
    let copy = LocalResource::new(|| async {
        loader::source().await.map(|page| ObjectUrl::from(Blob::new_with_options(page.as_str(), Some("text/html"))))
    });
    let preview = move || copy.get().flatten().map(|copy| format!("{}{}", &*copy, embedded()));
    view! {
        <CopyField label=t.share.snippet() value=snippet rows=3 />
        <CopyField label=t.share.script() value=FOLLOW_HEIGHT_SCRIPT rows=2 />
        <Keyed key=preview let:address>
            {address
                .map(|src| {
                    view! { <iframe class="preview" title=t.share.preview() sandbox="allow-scripts" src=src></iframe> }
                })}
        </Keyed>
    }
}

fn snippet(address: &str, title: &str) -> String {
    let [address, title] = [address, title].map(encode_double_quoted_attribute);
    format!(
        r#"<iframe src="{address}" title="{title}" width="600" height="500" style="max-width:100%;border:0" {FRAME_RIGHTS}></iframe>"#
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_cannot_leave_its_attribute() {
        let snippet = snippet("https://school.example/\"><b>#/cups?a=1&b=2", "Cups");
        assert!(snippet.starts_with(r#"<iframe src="https://school.example/&quot;&gt;&lt;b&gt;#/cups?a=1&amp;b=2" "#));
    }
}
