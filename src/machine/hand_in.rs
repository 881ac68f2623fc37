use leptos::prelude::*;
use nimlab_core::classroom::{HandIn, Team, code, line};

use crate::components::{CopyField, Field};
use crate::context::use_text;

/// Asks for the team's name, and gives the line to copy and the code to read out.
#[component]
pub fn HandInLine(
    hand_in: HandIn,
    #[prop(into)] name: Signal<String>,
    #[prop(into)] on_name: Callback<String>,
    #[prop(into)] sentence: Signal<String>,
    #[prop(into, default = Callback::new(|()| ()))] on_copy: Callback<()>,
) -> impl IntoView {
    let (t, code) = (use_text().class, code::write(&hand_in));
    let spoken = code::is_for_reading_aloud(&code).then(|| code.clone());
    view! {
        <div class="hand-in stack">
            <Field label=t.your_name() value=name on_input=on_name most=Team::LONGEST_NAME />
            <CopyField
                label=t.your_line()
                value=move || line::write(&name.read(), &code, &sentence.read())
                rows=2
                is_main=true
                on_copy
            />
            {spoken
                .map(|code| {
                    view! {
                        <p class="class-code">
                            <span class="label">{t.read_out()}</span>
                            <b translate="no">{code}</b>
                        </p>
                    }
                })}
            <p class="muted">{t.line_holds()}</p>
        </div>
    }
}
