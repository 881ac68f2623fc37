use leptos::prelude::*;

use super::button::Button;

/// A labelled row of buttons, one of which is on.
#[component]
pub fn Choice<T, Name>(
    label: &'static str,
    /// Each value, and what it is called.
    options: impl IntoIterator<Item = (T, Name)>,
    current: impl Fn() -> T + Copy + Send + Sync + 'static,
    on_choose: impl Fn(T) + Copy + Send + Sync + 'static,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
    Name: Into<String>,
{
    let option = |(value, name): (T, Name)| {
        let name: String = name.into();
        view! {
            <Button pressed=move || current() == value on_press=move || on_choose(value)>
                {name}
            </Button>
        }
    };
    view! {
        <div class="choice" role="group" aria-label=label>
            <span class="label" aria-hidden="true">
                {label}
            </span>
            <div class="options">{options.into_iter().map(option).collect_view()}</div>
        </div>
    }
}
