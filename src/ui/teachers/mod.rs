//! "For teachers": lesson plans with ready links. Nothing here changes, so it is plain HTML.

mod lessons;

use std::fmt::Write;

use super::app::{app, text};
use crate::context::Preferences;
use crate::platform::frame;
use crate::report::markup::{escape, prose};
use crate::ui::app::screen_name;
use crate::ui::view::{View, html};
use lessons::{Audience, Lesson, Step};
use nimlab_core::links::{Link, Screen};

pub fn screen(_link: &Link) -> View {
    let t = text().teachers;
    let html = if app().preferences().answers_hidden {
        card(text().shell.teachers(), t.hidden(), "")
    } else {
        let plans: String = lessons::all(text()).iter().map(plan).collect();
        [card(t.title(), t.intro(), ""), plans, card(t.credits_title(), t.credits(), "")].concat()
    };
    html::div().class("teachers stack").html(html)
}

fn card(title: &str, introduction: &str, html: &str) -> String {
    let (title, introduction) = (escape(title), prose(introduction));
    format!(r#"<section class="card"><h2>{title}</h2><div class="prose">{introduction}</div>{html}</section>"#)
}

fn plan(Lesson { title, goals, steps, questions, misconceptions }: &Lesson) -> String {
    let t = text().teachers;
    let (mut items, mut clock) = (String::new(), 0);
    for Step { minutes, task, links } in steps {
        let time = if *minutes == 0 { t.before().to_owned() } else { t.minutes(clock, clock + minutes) };
        let links: String = links.iter().map(ready_link).collect();
        let _ =
            write!(items, r#"<li><span class="muted">{time}</span>{}<div class="row">{links}</div></li>"#, prose(task));
        clock += minutes;
    }
    let aside = prose(&format!("# {}\n{questions}\n# {}\n{misconceptions}", t.questions(), t.misconceptions()));
    let html = format!(
        r#"<div class="teachers-plan"><div><h3>{}</h3><ol>{items}</ol></div><div class="prose">{aside}</div></div>"#,
        t.steps()
    );
    card(title, &format!("# {}\n{goals}", t.goals()), &html)
}

/// It opens in a new tab, so that the plan stays in view. A frame may not allow one.
fn ready_link(&(audience, link): &(Audience, &str)) -> String {
    let (t, link) = (text(), Link::parse(link));
    let screen = screen_name(link.screen().unwrap_or(Screen::Home));
    let (label, theme) = match audience {
        Audience::Pupils => (t.teachers.for_pupils(screen), None),
        Audience::Teacher => (t.teachers.for_you(screen), app().preferences().theme),
    };
    let address = Preferences { language: Some(t.language), theme, ..Preferences::of(&link) }.write(link).to_string();
    let target = if frame::is_framed() { "" } else { r#" target="_blank""# };
    format!(r#"<a href="{}"{target}>{label}</a>"#, escape(&address))
}
