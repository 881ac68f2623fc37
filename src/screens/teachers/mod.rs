//! "For teachers": lesson plans with ready links.

mod lessons;
mod plan;

use leptos::either::Either;
use leptos::prelude::*;

use crate::context::use_visit;
use plan::{LessonPlan, Topic};

#[component]
pub fn TeachersScreen() -> impl IntoView {
    let visit = use_visit();
    let t = visit.text.teachers;
    let topics = if visit.answers_hidden {
        Either::Left(view! { <Topic title=visit.text.shell.teachers() text=t.hidden() /> })
    } else {
        Either::Right(view! {
            <Topic title=t.title() text=t.intro() />
            {lessons::all(visit.text).map(|lesson| view! { <LessonPlan lesson /> })}
            <Topic title=visit.text.compare.primer_title() text=visit.text.compare.primer() />
            <Topic title=t.credits_title() text=t.credits() />
        })
    };
    view! { <div class="teachers stack">{topics}</div> }
}
