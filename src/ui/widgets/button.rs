use std::rc::Rc;

use leptos::ev;

use super::prose;
use crate::platform::files;
use crate::platform::loader::{self, FileError};
use crate::ui::app::{app, text};
use crate::ui::element;
use crate::ui::view::{Content, Derived, Source, View, html};

/// Where the focus goes when the control that had it disappears.
pub const MAIN_BUTTON: &str = ".action-bar .primary";

/// Its class may be `primary` for a screen's main button, `quiet` for no outline, or `link` within text.
pub fn button(label: impl Into<Content>, on_press: impl Source<()>) -> View {
    fn erased(label: Content, on_press: Derived<()>) -> View {
        html::button().attr("type", "button").class("button").text(label).on(ev::click, move |click| {
            if !element::is_within(&click, "[aria-disabled='true']") {
                on_press.get();
            }
        })
    }
    erased(label.into(), Derived::new(on_press))
}

impl View {
    /// A disabled button stays focusable, so the focus survives when it turns itself off.
    pub fn disabled(self, is_disabled: impl Source<bool>) -> Self {
        self.state("aria-disabled", is_disabled)
    }

    /// Makes a button a switch.
    pub fn pressed(self, is_on: impl Source<bool>) -> Self {
        self.state("aria-pressed", is_on)
    }

    /// Tells whether a pointer or the keyboard's focus rests on it. Neither does after a tap.
    pub fn on_point(self, tell: impl Fn(bool) + Copy + 'static) -> Self {
        self.on(ev::pointerenter, move |_| tell(true))
            .on(ev::pointerleave, move |_| tell(false))
            .on(ev::focus, move |event| tell(element::is_within(&event, ":focus-visible")))
            .on(ev::blur, move |_| tell(false))
    }

    /// The spoken name and the tooltip, for a button that shows a symbol.
    pub fn named(self, name: &str) -> Self {
        self.attr("aria-label", name).attr("title", name)
    }
}

/// "How does this work?", which opens the help in the dialog.
pub fn help_button(help: &str) -> View {
    let (label, help) = (text().shell.help(), help.to_owned());
    let open = move || {
        let help = help.clone();
        app().open_dialog(label, move || prose(help.clone()));
    };
    let mark = html::span().class("mark").attr("aria-hidden", "true").text("?");
    button("", open).class("quiet help").child(mark).child(html::span().class("words").text(label))
}

/// Lets the user choose a file, and gives its bytes or says in words why not. The screen may be gone
/// by then.
pub fn file_button(label: &str, most_megabytes: u32, on_open: impl Fn(Result<String, String>) + 'static) -> View {
    let on_open: Rc<dyn Fn(_)> = Rc::new(on_open);
    let describe = move |error| match error {
        FileError::TooLarge => text().shell.file_too_large(most_megabytes),
        FileError::UnpacksTooLarge => text().shell.file_unpacks_too_large(most_megabytes),
        FileError::NotText => text().shell.file_not_text().to_owned(),
        FileError::Unreadable => text().shell.file_unreadable().to_owned(),
        FileError::PageCutShort => text().shell.page_cut_short().to_owned(),
    };
    let chosen = move |event| {
        let Some(file) = files::take_chosen(&leptos::prelude::event_target(&event)) else { return };
        let on_open = on_open.clone();
        leptos::task::spawn_local(
            async move { on_open(loader::text_of(file, most_megabytes).await.map_err(describe)) },
        );
    };
    let input = html::input().attr("type", "file").class("spoken").on(ev::change, chosen);
    html::label().class("button file").text(label).child(input)
}

/// A button as wide as its list, with a second line of details.
pub fn list_item(headline: String, details: String, on_press: impl Source<()>) -> View {
    button("", on_press).class("list-item").child(html::b().text(headline)).text(" ").child(html::span().text(details))
}
