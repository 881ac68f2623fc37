//! The app's root, and what stands around every screen.

mod host;
mod page;
mod routes;
mod top_bar;
mod view_menu;

use leptos::ev;
use leptos::prelude::*;

use crate::components::Keyed;
use crate::context::{Notices, Router};
use crate::platform::events;
use page::Page;

#[component]
pub fn App() -> impl IntoView {
    let (router, notices) = (Router::new(), Notices::new());
    routes::provide_models();
    router.follow_address();
    events::on_window(ev::hashchange, move |_| router.follow_address());
    events::ignore_stray_second_taps();
    host::post_heights();
    view! {
        <div class="app">
            <Keyed key=move || router.arrival() let:arrival>
                {arrival.map(|arrival| view! { <Page router notices arrival /> })}
            </Keyed>
        </div>
    }
}
