//! "For teachers": lesson plans with ready links.

mod lessons;

use leptos::prelude::*;

use super::app::{app, text};
use super::shell::screen_name;
use super::widgets::{Card, Prose};
use crate::activity::link::{Link, Preferences, Screen};
use crate::browser::frame;
use lessons::{Audience, Lesson, Step};

pub fn screen(_link: &Link) -> AnyView {
    let t = text().teachers;
    if app().preferences().answers_hidden {
        return note(text().shell.teachers(), t.hidden());
    }
    view! {
        <div class="teachers stack">
            {note(t.title(), t.intro())}
            {Vec::from(lessons::all(text()).map(lesson))}
            {note(t.credits_title(), t.credits())}
        </div>
    }
    .into_any()
}

fn note(title: &'static str, prose: &'static str) -> AnyView {
    view! { <Card title><Prose text=prose /></Card> }.into_any()
}

fn lesson(Lesson { title, goals, steps, questions, misconceptions }: Lesson) -> AnyView {
    let t = text().teachers;
    let mut clock = 0;
    let steps = steps.iter().map(|next| {
        clock += next.minutes;
        step(next, clock)
    });
    let steps: Vec<AnyView> = steps.collect();
    view! {
        <Card title>
            <Prose text=format!("# {}\n{goals}", t.goals()) />
            <div class="teachers-plan">
                <div>
                    <h3>{t.steps()}</h3>
                    <ol>{steps}</ol>
                </div>
                <Prose text=format!("# {}\n{questions}\n# {}\n{misconceptions}", t.questions(), t.misconceptions()) />
            </div>
        </Card>
    }
    .into_any()
}

fn step(Step { minutes, task, links }: &Step, end: u32) -> AnyView {
    let t = text().teachers;
    let time = if *minutes == 0 { t.before().to_owned() } else { t.minutes(end - minutes, end) };
    let (task, links): (&str, Vec<AnyView>) = (task, links.iter().map(ready_link).collect());
    view! {
        <li>
            <span class="muted">{time}</span>
            <Prose text=task />
            <div class="row">{links}</div>
        </li>
    }
    .into_any()
}

/// It opens in a new tab, so that the plan stays in view. A frame may not allow one.
fn ready_link(&(audience, link): &(Audience, &str)) -> AnyView {
    let (t, link) = (text(), Link::parse(link));
    let screen = screen_name(link.screen().unwrap_or(Screen::Home));
    let (label, theme) = match audience {
        Audience::Pupils => (t.teachers.for_pupils(screen), None),
        Audience::Teacher => (t.teachers.for_you(screen), app().preferences().theme),
    };
    let address = Preferences { language: Some(t), theme, ..Preferences::of(&link) }.write(link).to_string();
    view! { <a href=address target=(!frame::is_framed()).then_some("_blank")>{label}</a> }.into_any()
}
