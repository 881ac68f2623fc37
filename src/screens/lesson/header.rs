//! What stands above every step and slide.

use leptos::prelude::*;
use nimlab_core::lessons::Lesson;
use nimlab_core::links::{Link, Screen};

use crate::components::{Button, LanguageButton, MenuButton, MenuGroup, MenuItem, ViewMenu, use_dialogs};
use crate::context::{lesson_title, use_visit};

#[component]
pub fn Header(
    lesson: Lesson,
    /// Of the step on show.
    index: usize,
    #[prop(into)] is_done: Callback<usize, bool>,
    #[prop(optional_no_strip)] on_back: Option<Callback<()>>,
) -> impl IntoView {
    let (visit, dialogs, steps) = (use_visit(), use_dialogs(), lesson.steps().len());
    let t = visit.text;
    let dot = move |step: usize| view! { <i class:now=step == index class:done=move || is_done.run(step)></i> };
    view! {
        <div class="lesson-head">
            <Button
                class="quiet back"
                name=t.lesson.back()
                disabled=on_back.is_none()
                on_press=move || on_back.map_or((), |back| back.run(()))
            />
            <h1>{lesson_title(lesson, t)}</h1>
            <div class="dots" role="img" aria-label=t.lesson.step_of(index + 1, steps)>
                {(0..steps).map(dot).collect_view()}
            </div>
            <MenuButton class="quiet bars">
                <MenuGroup title=t.shell.this_page()>
                    <MenuItem label=t.shell.view() on_press=move || dialogs.open(t.shell.view(), ViewMenu) />
                    <Show when=move || !visit.is_embedded>
                        <a class="button" href=visit.href(Link::to(Screen::Home))>
                            {t.lesson.leave()}
                        </a>
                    </Show>
                </MenuGroup>
            </MenuButton>
            <LanguageButton />
        </div>
    }
}
