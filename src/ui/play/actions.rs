//! The sentence below the board, and the buttons that go on from there.

use leptos::prelude::*;

use super::board::focus_heap;
use super::model::Model;
use crate::activity::link::Screen;
use crate::activity::play::{Action, Judgement, Review};
use crate::activity::solver::Position;
use crate::report::play::{Names, of_review, of_series};
use crate::ui::app::{app, text};
use crate::ui::shell::is_offered;
use crate::ui::widgets::{Button, Narration};

pub fn bar(model: Model) -> AnyView {
    let is_reviewing = Memo::new(move |_| model.review.read().is_some());
    let narration = Signal::derive(move || match &*model.review.read() {
        Some(review) => of_review(review, text()),
        None => of_series(&model.series.read(), text()),
    });
    view! {
        {move || is_reviewing.get().then(|| untrack(|| move_list(model)))}
        <div class="action-bar">
            <Narration text=narration />
            {move || if is_reviewing.get() { review_buttons(model) } else { game_buttons(model) }}
        </div>
    }
    .into_any()
}

fn game_buttons(model: Model) -> AnyView {
    let (t, series) = (text(), model.series);
    let button = move |label: String, class: &'static str, action: Action| {
        let on_press = move || {
            model.act(action);
            if matches!(action, Action::SwapStarter | Action::NewGame) {
                focus_heap(0);
            }
        };
        view! { <Button label class disabled=Signal::derive(move || !series.read().allows(action)) on_press /> }
            .into_any()
    };
    let swap_or_undo = move || {
        let series = series.read();
        if series.allows(Action::SwapStarter) {
            button(Names::of(&series, t).let_start(series.game().to_move().other()), "", Action::SwapStarter)
        } else {
            button(t.shell.undo().to_owned(), "", Action::Undo)
        }
    };
    let is_over = Memo::new(move |_| series.read().game().winner().is_some());
    let review = move || {
        let series = series.read_untracked();
        model.show_review(Some(Review::of(series.game().clone(), Names::of(&series, t).against_machine)));
    };
    let advice = move || match is_over.get() {
        true => view! { <Button label=t.play.review() on_press=review /> }.into_any(),
        false => button(t.play.hint().to_owned(), "", Action::Hint),
    };
    view! {
        {swap_or_undo}
        {if app().preferences().answers_hidden { ().into_any() } else { advice.into_any() }}
        {move || button(t.shell.new_game().to_owned(), if is_over.get() { "primary" } else { "" }, Action::NewGame)}
    }
    .into_any()
}

fn review_buttons(model: Model) -> AnyView {
    let t = text().play;
    let step_button = move |label: &'static str, class: &'static str, by: isize| {
        let target = move || {
            let review = model.review.read();
            let review = review.as_ref()?;
            review.step.checked_add_signed(by).filter(|&step| step <= review.judgements.len())
        };
        let on_press = move || _ = untrack(target).map(|step| go_to(model, step));
        view! { <Button label class disabled=Signal::derive(move || target().is_none()) on_press /> }
    };
    view! {
        <Button label=t.close_review() on_press=move || model.show_review(None) />
        {step_button(t.previous_move(), "", -1)}
        {step_button(t.next_move(), "primary", 1)}
    }
    .into_any()
}

/// A button for each move of the review, which marks those that threw a win away.
fn move_list(model: Model) -> AnyView {
    let t = text().play;
    let judgements = model.review.read().as_ref().map(|review| review.judgements.clone()).unwrap_or_default();
    let button = move |(step, judgement): (usize, Judgement)| {
        let (label, class) = match judgement {
            Judgement::ThrewTheWinAway { .. } => (t.mistake_name(step), "mistake"),
            _ => (t.move_name(step), ""),
        };
        let pressed = Signal::derive(move || model.review.read().as_ref().is_some_and(|review| review.step == step));
        view! { <Button label class pressed on_press=move || go_to(model, step) /> }.into_any()
    };
    let solver_link = move || {
        let review = model.review.read();
        let position =
            review.as_ref().map(|review| Position::small(&review.game.after(review.step).heaps(), review.game.rules()));
        position.map(|position| app().with_preferences(position.link()).to_string()).unwrap_or_default()
    };
    let offers_solver = is_offered(Screen::Solver) && !app().preferences().embedded;
    view! {
        <div class="play-moves" role="group" aria-label=t.moves()>
            {(1..).zip(judgements).map(button).collect_view()}
            {offers_solver.then(|| view! { <a href=solver_link>{t.open_solver()}</a> }.into_any())}
        </div>
    }
    .into_any()
}

fn go_to(model: Model, step: usize) {
    if let Some(review) = &mut *model.review.write() {
        review.step = step;
    }
}
