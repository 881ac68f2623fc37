//! Where others can open the app. From disk or localhost, the user has to say.

use leptos::prelude::*;
use nimlab_core::links::hosting::{is_local, parse_hosted};
use nimlab_core::store::Storage;

use crate::components::field::Field;
use crate::context::use_text;
use crate::platform::address;
use crate::platform::storage::Area;

const KEY: &str = "hosted";

#[derive(Clone, Copy)]
pub struct Hosted {
    /// Ready to take a `#/…` link.
    pub page: Memo<String>,
    typed: RwSignal<String>,
    is_local: bool,
}

impl Hosted {
    pub fn remembered() -> Self {
        let is_local = is_local(&address::of_page());
        let typed = RwSignal::new(Area::Device.get(KEY).filter(|_| is_local).unwrap_or_default());
        Self { page: Memo::new(move |_| parse_hosted(&typed.read()).unwrap_or_else(address::of_page)), typed, is_local }
    }
}

/// Asks for the address, if that is needed.
#[component]
pub fn HostedField(hosted: Hosted) -> impl IntoView {
    let (t, Hosted { typed, is_local, .. }) = (use_text().share, hosted);
    let is_wrong = move || parse_hosted(&typed.read()).is_none() && !typed.read().trim().is_empty();
    let remember = move |address: String| {
        let _ = Area::Device.set(KEY, &address);
        typed.set(address);
    };
    is_local.then(|| {
        view! {
            <div class="notice">
                <Field
                    label=t.local_address()
                    value=typed
                    on_input=remember
                    error=move || is_wrong().then(|| t.not_an_address().to_owned())
                    placeholder="https://…"
                />
            </div>
        }
    })
}
