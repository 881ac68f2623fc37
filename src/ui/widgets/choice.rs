use super::button;
use crate::ui::view::{Source, View, html};

/// A labelled row of buttons, one of which is on.
pub fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &str,
    options: &[(T, &str)],
    current: impl Source<T> + Clone,
    choose: impl Fn(T) + Clone + Send + Sync + 'static,
) -> View {
    let mut buttons = html::div().class("options");
    for &(value, name) in options {
        let (current, choose) = (current.clone(), choose.clone());
        buttons = buttons.child(button(name, move || choose(value)).pressed(move || current() == value));
    }
    labelled(label, buttons)
}

fn labelled(label: &str, buttons: View) -> View {
    let caption = html::span().class("label").attr("aria-hidden", "true").text(label);
    html::div().class("choice").role("group", label).child(caption).child(buttons)
}
