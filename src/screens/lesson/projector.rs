//! The lesson as slides, which a clicker alone can drive.

use leptos::prelude::*;
use nimlab_core::classroom::{Classroom, Cohort};
use nimlab_core::lessons::{Activity, Extra, Lesson, Place, Slide, Step};
use nimlab_core::links::{Link, Screen};

use super::header::Header;
use super::question::Question;
use super::stage::{self, Screens, Stage};
use crate::components::share::JoinCode;
use crate::components::{Button, MenuGroup, Narration, Picture, clicker, on_key};
use crate::context::{Focus, Visit, use_visit};
use crate::course::{Script, cover};
use crate::text::Text;

/// A demonstration may mark what the pupils' screens keep for later.
const IN_EVIDENCE: &[Extra] = &[Extra::Theory];

#[component]
pub fn ProjectorView(place: Place, screens: Screens) -> impl IntoView {
    let (visit, lesson, index) = (use_visit(), place.lesson, place.step.unwrap_or(0));
    let (t, step, slide) = (visit.text, &lesson.steps()[index], place.slide(visit.answers_hidden));
    let [before, after] = [false, true].map(|onward| place.beside(onward, visit.answers_hidden));
    let go = move |to: Option<Place>| to.map_or((), |to| visit.go(to.link(), Focus::Screen));

    let stage = screen_of(slide, lesson, step).map(|(link, extras)| visit.stage(link, extras, Callback::new(|_| ())));
    let is_last_of_step = after.is_none_or(|after| after.step != Some(index));
    visit.report_with(move || stage::message(lesson, index, is_last_of_step, after.is_none(), stage));
    visit.offer_tools(move || {
        view! {
            <MenuGroup title=t.lesson.this_lesson()>
                <a class="button" href=visit.href(lesson.link())>
                    {t.lesson.pupils_view()}
                </a>
                <a class="button" href=visit.href(lesson.class_link())>
                    {t.shell.class()}
                </a>
            </MenuGroup>
        }
    });
    let body = match stage {
        Some(visit) => view! { <Stage visit screens /> }.into_any(),
        None => body(slide, lesson, index, visit),
    };
    // As an effect it listens after the stage does, whose merge takes the first presses.
    Effect::new(move || {
        on_key(move |event| {
            if let Some(onward) = clicker(event) {
                event.prevent_default();
                go(if onward { after } else { before });
            }
        })
    });
    let is_demo = stage.is_some_and(|stage| stage.screen != Screen::Class);
    let is_words_alone = stage.is_none() && matches!(slide, Slide::Discuss | Slide::Answer)
        || slide == Slide::Task && !matches!(step.activity, Activity::Guess | Activity::Question { .. });
    let options = (slide == Slide::Task).then(|| Script::of(lesson, t).spoken_options(step));
    let on_back = before.map(|_| Callback::new(move |()| go(before)));
    view! {
        <div class="lesson projected" class:demo=is_demo class:words-alone=is_words_alone>
            <Header lesson index is_done=move |step| step < index on_back />
            <div class="task" class:done=matches!(slide, Slide::Answer)>
                <Narration text=headline(slide, lesson, step, t) then_reads=options.unwrap_or_default() />
                <Button class="onward" name=t.lesson.next_slide() disabled=after.is_none() on_press=move || go(after) />
            </div>
            {body}
        </div>
    }
}

fn headline(slide: Slide, lesson: Lesson, step: &Step, t: &'static Text) -> String {
    let script = Script::of(lesson, t);
    match slide {
        Slide::Join => t.lesson.join().to_owned(),
        Slide::Demo(index) => script.demo(step, index),
        Slide::Task => script.task(step),
        Slide::Merge => t.lesson.merge().to_owned(),
        Slide::ShareBack => t.lesson.share_back().to_owned(),
        Slide::Results => t.lesson.results().to_owned(),
        Slide::Review { question, .. } => script.task(question),
        Slide::Discuss => t.lesson.discuss(script.discussion(step)),
        Slide::Answer => script.answer(step),
    }
}

fn screen_of(slide: Slide, lesson: Lesson, step: &Step) -> Option<(Link, &'static [Extra])> {
    match slide {
        Slide::Demo(index) => {
            let shows_groups = step.work().is_some_and(|work| work.extras.contains(&Extra::Groups));
            Some((Link::parse(step.demos.get(index)?), if shows_groups { &[Extra::Groups] } else { &[] }))
        }
        Slide::Answer => Some((Link::parse(step.evidence?), IN_EVIDENCE)),
        Slide::Merge => Some((lesson.class_link(), &[])),
        Slide::Results => Some((lesson.class_link(), &[Extra::Answers])),
        _ => None,
    }
}

fn body(slide: Slide, lesson: Lesson, index: usize, visit: Visit) -> AnyView {
    let (t, step) = (visit.text, &lesson.steps()[index]);
    let card = |caption: String| {
        view! {
            <div class="card slide-picture">
                <Picture drawing=cover(lesson, t) />
                <p>{caption}</p>
            </div>
        }
        .into_any()
    };
    match (slide, &step.activity) {
        (Slide::Join, _) => view! { <JoinCode link=lesson.link() /> }.into_any(),
        (Slide::ShareBack, _) => match round_two(lesson, index, visit) {
            Some(link) => view! { <JoinCode link /> }.into_any(),
            None => card(t.lesson.nothing_merged().to_owned()),
        },
        (Slide::Review { question: step, is_answered }, _) => {
            let picked = lesson.questions().find(|&(known, _)| is_answered && known == step).map(|(_, right)| right);
            view! { <Question lesson step picked /> }.into_any()
        }
        (Slide::Task, Activity::Guess | Activity::Question { .. }) => {
            view! { <Question lesson step picked=Signal::stored(None) /> }.into_any()
        }
        (Slide::Task, Activity::Sentence) => card(Script::of(lesson, t).stem()),
        (Slide::Task, Activity::Challenge(_)) => card(t.teachers.challenge().to_owned()),
        (Slide::Task, _) => card(t.lesson.on_your_device(index + 1)),
        (Slide::Answer, _) => card(Script::of(lesson, t).discussion(step)),
        _ => card(String::new()),
    }
}

/// To the step after this one, with the class's machine.
fn round_two(lesson: Lesson, index: usize, visit: Visit) -> Option<Link> {
    let merged = Classroom::saved_merge(&visit.store.read_untracked(), Cohort::Lesson(lesson))?.link();
    Some(Place::of_pupils(lesson, index + 1).link().with("machine", merged.get("machine")?))
}
