//! One step: its task, the way on, and the place to do it.

use std::time::Duration;

use leptos::prelude::*;
use nimlab_core::lessons::{Activity, Place, Record};

use super::hand_in::{HandInCard, SentenceCard};
use super::header::Header;
use super::pair::Pair;
use super::question::PupilsQuestion;
use super::stage::{self, Screens, Stage};
use crate::components::{Button, LiveText, MenuGroup, MenuItem, Narration, use_dialogs};
use crate::context::{Visit, use_visit};
use crate::course::Script;
use crate::platform::schedule;
use crate::text::Text;

/// "Skip" appears once a step has lasted this long for each minute that the plan gives it.
const PATIENCE: Duration = Duration::from_secs(30);

#[component]
pub fn PupilView(place: Place, screens: Screens) -> impl IntoView {
    let (visit, pair) = (use_visit(), Pair::open(place));
    let Pair { lesson, index, progress, .. } = pair;
    let stage = pair.step().work().map(|work| {
        visit.stage(progress.read_untracked().stage(work), work.extras, Callback::new(move |feat| pair.achieve(feat)))
    });
    visit.report_with(move || stage::message(lesson, index, pair.is_done(), progress.read().is_finished(), stage));
    visit.offer_tools(move || view! { <PupilTools pair /> });
    let activity = match (stage, &pair.step().activity) {
        (Some(visit), _) => view! { <Stage visit screens /> }.into_any(),
        (_, Activity::Sentence) => view! { <SentenceCard pair /> }.into_any(),
        (_, Activity::Pool | Activity::HandIn) => view! { <HandInCard pair /> }.into_any(),
        _ => view! { <PupilsQuestion pair /> }.into_any(),
    };
    // A step that only asks for a look is not done before the pair has been there.
    let is_done = move |step| {
        progress.read().is_done(step) && (step < index || progress.read().record(step) != Record::default())
    };
    let on_back = index.checked_sub(1).map(|before| Callback::new(move |()| pair.go_to(before)));
    view! {
        <div class="lesson">
            <Header lesson index is_done on_back />
            <Task pair stage />
            {activity}
        </div>
    }
}

#[component]
fn Task(pair: Pair, #[prop(optional_no_strip)] stage: Option<Visit>) -> impl IntoView {
    let (visit, step) = (use_visit(), pair.step());
    let (t, is_done, may_skip) = (visit.text, Memo::new(move |_| pair.is_done()), RwSignal::new(false));
    schedule::after(PATIENCE * step.minutes, move || may_skip.set(true));
    let count = Memo::new(move |_| step.work()?.goal.count(pair.record()));
    let stars = move || count.get().map(|(done, of)| "★".repeat(done as usize) + &"☆".repeat((of - done) as usize));
    let label = move || if may_skip.get() && !is_done.get() { t.lesson.skip() } else { t.lesson.next() }.to_owned();
    view! {
        <div class="task" class:done=is_done>
            <Narration
                text=move || stage.and_then(Visit::prompt).unwrap_or_else(|| first_line(pair, t))
                then_reads=Script::of(pair.lesson, t).spoken_options(step)
            />
            <Show when=move || count.read().is_some()>
                <span
                    class="stars"
                    role="img"
                    aria-label=move || count.get().map(|(done, of)| t.lesson.count(done, of))
                    prop:textContent=stars
                ></span>
            </Show>
            <Show when=move || !pair.is_at_end()>
                <Button
                    class="next"
                    node_ref=visit.main_button
                    disabled=move || !(is_done.get() || may_skip.get())
                    on_press=move || pair.go_to(pair.index + 1)
                >
                    <LiveText text=label />
                </Button>
            </Show>
        </div>
    }
}

/// The task, until there is something newer to say.
fn first_line(pair: Pair, t: &'static Text) -> String {
    let (script, step, record) = (Script::of(pair.lesson, t), pair.step(), pair.record());
    match &step.activity {
        Activity::Work(work) if work.goal.is_met(record) => with_guess(pair, script.done(step), t),
        Activity::Work(work) if work.goal.is_waived(record) => t.lesson.tried_enough().to_owned(),
        Activity::Work(_) if follows_pool(pair) => {
            let has_arrived = !pair.progress.read().class_machine.is_empty();
            if has_arrived { script.task(step) } else { t.lesson.no_class_machine().to_owned() }
        }
        Activity::Challenge(work) if work.goal.is_met(record) => {
            let best = record.perfect_after.map(|games| t.lesson.record(games));
            format!("{} {}", best.unwrap_or_default(), script.done(step))
        }
        Activity::Pool if pair.is_done() => t.lesson.pooled().to_owned(),
        Activity::HandIn if pair.is_done() => t.lesson.handed_in().to_owned(),
        _ => script.task(step),
    }
}

fn follows_pool(pair: Pair) -> bool {
    pair.lesson.steps()[..pair.index].last().is_some_and(|before| before.activity == Activity::Pool)
}

/// Adds what the pair guessed in the step before.
fn with_guess(pair: Pair, finding: String, t: &'static Text) -> String {
    let guess = pair.index.checked_sub(1).and_then(|index| {
        let step = Some(&pair.lesson.steps()[index]).filter(|step| step.activity == Activity::Guess)?;
        Some(t.lesson.you_guessed(Script::of(pair.lesson, t).option(step, pair.progress.read().record(index).pick?)))
    });
    guess.map_or(finding.clone(), |guess| format!("{finding} {guess}"))
}

#[component]
fn PupilTools(pair: Pair) -> impl IntoView {
    let (visit, dialogs) = (use_visit(), use_dialogs());
    let t = visit.text.lesson;
    let confirm = move || {
        view! {
            <p>{t.start_again_warning()}</p>
            <div class="row">
                <Button class="primary" on_press=move || pair.start_again()>
                    {t.start_again()}
                </Button>
                <Button on_press=move || dialogs.close()>{visit.text.shell.cancel()}</Button>
            </div>
        }
    };
    view! {
        <MenuGroup title=t.this_lesson()>
            <MenuItem label=t.skip_step() disabled=pair.is_at_end() on_press=move || pair.go_to(pair.index + 1) />
            <MenuItem label=t.start_again() on_press=move || dialogs.open(t.start_again(), confirm) />
            <Show when=move || !visit.answers_hidden>
                <a class="button" href=visit.href(Place::of_projector(pair.lesson).link())>
                    {t.projector()}
                </a>
            </Show>
        </MenuGroup>
    }
}
