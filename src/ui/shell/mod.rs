//! What stands around every screen: the top bar, messages and the dialog.

mod dialog;
mod top_bar;
mod view_menu;

use leptos::prelude::*;

use super::app::{app, text};
use super::{class, cups, hexapawn, home, lab, nimbers, play, print, solver, teachers};
use crate::platform::storage::{self, StorageError};
use crate::platform::{address, element, frame, page, schedule};
use crate::report::drawing::Ink;
use crate::ui::view::{View, effect, group, html, live};
use crate::ui::widgets::button;
use nimlab_core::links::{Link, Named, Screen};
use top_bar::top_bar;

pub fn shell() -> View {
    let app = app();
    app.arrive();
    address::on_change(move || app.arrive());
    address::on_link_click(move |fragment| {
        app.go(Link::parse(fragment));
        page::scroll_to_top();
        element::focus("main");
    });
    // A tab that stayed open would save the last class's work again.
    storage::on_clear(move || app.restart());
    frame::answer("nimlab:report", move || app.state_message().to_string());
    StoredValue::new_local(frame::post_heights());
    element::ignore_stray_second_taps();
    // A whole frame later, so that a slow device has the first on its screen before it is busy again.
    schedule::after_frame(|| schedule::after_frame(finish_opening));

    effect(move || {
        page::set_attribute("data-theme", app.theme.get().name());
        page::set_attribute("style", &Ink::css_variables(app.theme.get()));
    });

    // An embedded app's landmark must differ from its host's.
    let landmark = move || {
        app.visit.track();
        app.preferences().embedded.then(|| format!("Nimlab: {}", screen_name(app.screen())))
    };
    let main = html::main()
        .attr("aria-label", landmark)
        .attr("tabindex", "-1")
        .child(live(move || app.error.get().map(error_banner)))
        .child(on_each_visit(current_screen))
        .child(html::div().class("not-saving").attr("role", "status").text(not_saving));
    html::div().class("app").child(on_each_visit(top_bar)).child(main).child(dialog::host())
}

fn finish_opening() {
    app().has_opened.set(true);
    page::keep_for_offline();
}

fn on_each_visit(build: fn() -> View) -> View {
    live(move || {
        app().visit.track();
        untrack(build)
    })
}

fn current_screen() -> View {
    let (link, screen) = (app().link(), app().screen());
    let title = screen_name(screen);
    page::set_attribute("lang", text().language.code);
    page::set_attribute("data-screen", screen.name());
    page::set_attribute("data-layout", if app().preferences().embedded { "embed" } else { "page" });
    page::set_title(&if screen == Screen::Home { title.to_owned() } else { format!("{title} · Nimlab") });
    let build: fn(&Link) -> View = match screen {
        Screen::Home => return home::screen(),
        Screen::Play => play::screen,
        Screen::Cups => cups::screen,
        Screen::Hexapawn => hexapawn::screen,
        Screen::Lab => lab::screen,
        Screen::Solver => solver::screen,
        Screen::Nimbers => nimbers::screen,
        Screen::Class => class::screen,
        Screen::Print => print::screen,
        Screen::Teachers => teachers::screen,
    };
    group().child(html::h1().class("spoken").text(title)).child(build(&link))
}

pub fn screen_name(screen: Screen) -> &'static str {
    let t = text().shell;
    match screen {
        Screen::Home => "Nimlab",
        Screen::Play => t.play(),
        Screen::Cups => t.cups(),
        Screen::Hexapawn => t.hexapawn(),
        Screen::Lab => t.lab(),
        Screen::Solver => t.solver(),
        Screen::Nimbers => t.nimbers(),
        Screen::Class => t.class(),
        Screen::Print => t.print(),
        Screen::Teachers => t.teachers(),
    }
}

/// Whether the app may offer a way to this screen.
pub fn is_offered(screen: Screen) -> bool {
    !(screen.gives_answers_away() && app().preferences().answers_hidden)
}

fn error_banner(message: String) -> View {
    html::div()
        .class("banner")
        .child(html::p().attr("role", "alert").text(message))
        .child(button(text().shell.close(), || app().error.set(None)).class("link"))
}

fn not_saving() -> &'static str {
    let t = app().language.get().shell;
    match app().not_saving.get() {
        Some(StorageError::Blocked) => t.storage_blocked(),
        Some(StorageError::Full) => t.storage_full(),
        None => "",
    }
}
