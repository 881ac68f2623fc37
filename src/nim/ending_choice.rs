use leptos::prelude::*;
use nimlab_core::theory::Convention;

use crate::components::Choice;
use crate::context::use_text;

/// Whether the last piece wins or loses.
#[component]
pub fn EndingChoice(
    #[prop(into)] convention: Signal<Convention>,
    #[prop(into)] on_choose: Callback<Convention>,
) -> impl IntoView {
    let t = use_text().solver;
    view! {
        <Choice
            label=t.ending()
            options=[(Convention::Normal, t.normal()), (Convention::Misere, t.misere())]
            current=move || convention.get()
            on_choose=move |chosen| on_choose.run(chosen)
        />
    }
}
