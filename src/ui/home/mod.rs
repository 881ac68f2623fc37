//! The home screen: what Nimlab is, and a card for each activity.

use leptos::prelude::*;

use super::app::{app, text};
use super::shell::{is_offered, screen_name};
use super::widgets::Picture;
use crate::activity::link::Screen;
use crate::report::covers::cover;

pub fn screen() -> AnyView {
    let t = text().shell;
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
    let card = |(screen, blurb)| {
        view! {
            <a class="card" href=app().link_back_to(screen).to_string()>
                <Picture drawing=cover(screen, text()) />
                <h2>{screen_name(screen)}</h2>
                <p>{blurb}</p>
            </a>
        }
    };
    view! {
        <div class="home">
            <h1>{t.home_heading()}</h1>
            <p class="intro">{t.home_intro()}</p>
            <div class="activities">{activities.into_iter().filter(|(screen, _)| is_offered(*screen)).map(card).collect_view()}</div>
            <p class="muted">{t.privacy()}</p>
        </div>
    }
    .into_any()
}
