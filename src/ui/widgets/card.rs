use leptos::prelude::*;

/// A panel with a heading, and optionally small buttons beside that.
#[component]
pub fn Card(
    #[prop(into)] title: Signal<String>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] tools: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    view! {
        <section class=["card ", class].concat()>
            <header>
                <h2>{move || title.get()}</h2>
                <div class="tools">{tools}</div>
            </header>
            {children()}
        </section>
    }
}
