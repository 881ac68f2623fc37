use leptos::prelude::*;
use nimlab_core::links::{Link, Screen};

use super::lessons::{Audience, Lesson, Step};
use crate::components::{Prose, Sentence};
use crate::context::{Preferences, screen_name, use_text, use_visit};
use crate::platform::frame;

#[component]
pub fn Topic(
    title: &'static str,
    #[prop(into)] text: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <section class="card">
            <h2>{title}</h2>
            <Prose text />
            {children.map(|children| children())}
        </section>
    }
}

#[component]
pub fn LessonPlan(lesson: Lesson) -> impl IntoView {
    let (t, Lesson { title, goals, steps, questions, misconceptions }) = (use_text().teachers, lesson);
    let mut clock = 0;
    let steps = steps.into_iter().map(move |step| {
        let start = clock;
        clock += step.minutes;
        view! { <PlanStep step start /> }
    });
    view! {
        <Topic title text=format!("# {}\n{goals}", t.goals())>
            <div class="teachers-plan">
                <div>
                    <h3>{t.steps()}</h3>
                    <ol>{steps.collect_view()}</ol>
                </div>
                <Prose text=format!("# {}\n{questions}\n# {}\n{misconceptions}", t.questions(), t.misconceptions()) />
            </div>
        </Topic>
    }
}

#[component]
fn PlanStep(
    step: Step,
    /// Minutes into the lesson.
    start: u32,
) -> impl IntoView {
    let (t, Step { minutes, task, links }) = (use_text().teachers, step);
    let time = if minutes == 0 { t.before().to_owned() } else { t.minutes(start, start + minutes) };
    view! {
        <li>
            <span class="muted">{time}</span>
            <p>
                <Sentence text=task />
            </p>
            <div class="row">
                {links
                    .iter()
                    .map(|&(audience, link)| view! { <ReadyLink audience link=Link::parse(link) /> })
                    .collect_view()}
            </div>
        </li>
    }
}

/// It opens in a new tab, so that the plan stays in view. A frame may not allow one.
#[component]
fn ReadyLink(audience: Audience, link: Link) -> impl IntoView {
    let visit = use_visit();
    let (t, screen) = (visit.text, screen_name(link.screen().unwrap_or(Screen::Home), visit.text));
    let (label, theme) = match audience {
        Audience::Pupils => (t.teachers.for_pupils(screen), None),
        Audience::Teacher => (t.teachers.for_you(screen), visit.preferences().theme),
    };
    let href = Preferences { language: Some(t.language), theme, ..Preferences::of(&link) }.write(link).to_string();
    view! {
        <a href=href target=(!frame::is_framed()).then_some("_blank")>
            {label}
        </a>
    }
}
