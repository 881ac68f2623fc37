use leptos::prelude::*;
use nimlab_core::links::Link;

use super::hosted::{Hosted, HostedField};
use super::qr_code::QrCode;
use crate::components::field::CopyField;
use crate::components::keyed::Keyed;
use crate::context::{Preferences, use_text};

/// A link for a class to scan, type or be sent: in this language, and with the answers hidden.
#[component]
pub fn JoinCode(link: Link) -> impl IntoView {
    let (t, hosted) = (use_text(), Hosted::remembered());
    let link = Preferences { language: Some(t.language), answers_hidden: true, ..Preferences::default() }.write(link);
    let address = Memo::new(move |_| format!("{}{link}", hosted.page.get()));
    view! {
        <div class="card join-code">
            <Keyed key=move || address.get() let:address>
                <QrCode address />
            </Keyed>
            <div class="stack">
                <CopyField label=t.share.link() value=address rows=4 />
                <HostedField hosted />
            </div>
        </div>
    }
}
