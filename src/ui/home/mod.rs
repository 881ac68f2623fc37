//! The home screen: what Nimlab is, and a card for each activity.

use super::app::{app, text};
use crate::report::covers::cover;
use crate::ui::app::{is_offered, screen_name};
use crate::ui::view::{View, html};
use crate::ui::widgets::{note, picture};
use nimlab_core::links::Screen;

pub fn screen() -> View {
    let t = text().home;
    let activities = [
        (Screen::Play, t.play_blurb()),
        (Screen::Cups, t.cups_blurb()),
        (Screen::Hexapawn, t.hexapawn_blurb()),
        (Screen::Lab, t.lab_blurb()),
        (Screen::Solver, t.solver_blurb()),
        (Screen::Nimbers, t.nimbers_blurb()),
        (Screen::Class, t.class_blurb()),
        (Screen::Print, t.print_blurb()),
    ];
    let offered = activities.into_iter().filter(|(screen, _)| is_offered(*screen));
    let card = |(screen, blurb)| {
        html::a()
            .class("card")
            .attr("href", app().link_back_to(screen).to_string())
            .child(picture(cover(screen, text()).to_svg()))
            .child(html::h2().text(screen_name(screen)))
            .child(html::p().text(blurb))
    };
    html::div()
        .class("home")
        .child(html::h1().text(t.heading()))
        .child(html::p().class("intro").text(t.intro()))
        .child(html::div().class("activities").children(offered.map(card)))
        .child(note(text().shell.privacy()))
}
