use leptos::prelude::*;

use super::Button;

/// A labelled row of buttons, one of which is on.
pub fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &str,
    options: &[(T, &str)],
    current: impl Fn() -> T + Send + Sync + 'static,
    choose: impl Fn(T) + Send + Sync + 'static,
) -> AnyView {
    let (values, names): (Vec<T>, Vec<&str>) = options.iter().copied().unzip();
    let chosen = values.clone();
    let is_current = Callback::new(move |index: usize| values[index] == current());
    choice_by_index(label, &names, is_current, Callback::new(move |index: usize| choose(chosen[index])))
}

/// Not generic, so the download holds it once.
fn choice_by_index(label: &str, names: &[&str], is_current: Callback<usize, bool>, choose: Callback<usize>) -> AnyView {
    let button = |(index, name): (usize, &&str)| {
        let pressed = Signal::derive(move || is_current.run(index));
        view! { <Button label=(*name).to_owned() pressed on_press=move || choose.run(index) /> }
    };
    view! {
        <div class="choice" role="group" aria-label=label.to_owned()>
            <span class="label" aria-hidden="true">{label.to_owned()}</span>
            <div class="options">{names.iter().enumerate().map(button).collect_view()}</div>
        </div>
    }
    .into_any()
}
