//! The sentence below the board, and the buttons that go on from there.

use leptos::prelude::*;

use super::board::focus_heap;
use super::model::Model;
use crate::report::play::{Names, of_review, of_series};
use crate::ui::app::is_offered;
use crate::ui::app::{app, text};
use crate::ui::view::{View, group, html, when};
use crate::ui::widgets::{button, narration};
use nimlab_core::links::Screen;
use nimlab_core::play::{MoveQuality, Review, SeriesAction};
use nimlab_core::solver::Position;

pub fn bar(model: Model) -> View {
    let is_reviewing = move || model.review.read().is_some();
    let sentence = move || match &*model.review.read() {
        Some(review) => of_review(review, text()),
        None => of_series(&model.series.read(), text()),
    };
    let bar = html::div()
        .class("action-bar")
        .child(narration(sentence))
        .child(when(is_reviewing, move || review_buttons(model)))
        .child(when(move || !is_reviewing(), move || game_buttons(model)));
    group().child(when(is_reviewing, move || move_list(model))).child(bar)
}

/// The buttons stay in the page as their purposes change, so the focus does too.
fn game_buttons(model: Model) -> View {
    let (t, series) = (text(), model.series);
    let allows = move |action| series.read().allows(action);
    let act = move |action| {
        model.act(action);
        if matches!(action, SeriesAction::SwapStarter | SeriesAction::NewGame) {
            focus_heap(0);
        }
    };
    let back = move || if allows(SeriesAction::SwapStarter) { SeriesAction::SwapStarter } else { SeriesAction::Undo };
    let back_label = move || match back() {
        SeriesAction::SwapStarter => Names::of(&series.read(), t).let_start(series.read().game().to_move().other()),
        _ => t.shell.undo().to_owned(),
    };
    let is_over = move || series.read().game().winner().is_some();
    let advise = move || {
        if !is_over() {
            return act(SeriesAction::Hint);
        }
        let series = series.read_untracked();
        model.show_review(Some(Review::of(series.game().clone(), Names::of(&series, t).against_machine)));
    };
    let advice = (!app().preferences().answers_hidden).then(|| {
        let label = move || if is_over() { t.play.review() } else { t.play.hint() };
        button(label, advise).disabled(move || !is_over() && !allows(SeriesAction::Hint))
    });
    let new_game =
        button(t.shell.new_game(), move || act(SeriesAction::NewGame)).disabled(move || !allows(SeriesAction::NewGame));
    group()
        .child(button(back_label, move || act(back())).disabled(move || !allows(back())))
        .child(advice)
        .child(new_game.class_if("primary", is_over))
}

fn review_buttons(model: Model) -> View {
    let t = text().play;
    let step_button = move |label: &'static str, class: &'static str, by: isize| {
        let target = move || {
            let review = model.review.read();
            let review = review.as_ref()?;
            review.step.checked_add_signed(by).filter(|&step| step <= review.qualities.len())
        };
        let on_press = move || _ = untrack(target).map(|step| go_to(model, step));
        button(label, on_press).class(class).disabled(move || target().is_none())
    };
    group()
        .child(button(t.close_review(), move || model.show_review(None)))
        .child(step_button(t.previous_move(), "", -1))
        .child(step_button(t.next_move(), "primary", 1))
}

/// A button for each move of the review, which marks those that threw a win away.
fn move_list(model: Model) -> View {
    let t = text().play;
    let qualities = model.review.read().as_ref().map(|review| review.qualities.clone()).unwrap_or_default();
    let button = move |(step, quality): (usize, MoveQuality)| {
        let (label, class) = match quality {
            MoveQuality::ThrewTheWinAway { .. } => (t.mistake_name(step), "mistake"),
            _ => (t.move_name(step), ""),
        };
        let pressed = move || model.review.read().as_ref().is_some_and(|review| review.step == step);
        button(label, move || go_to(model, step)).class(class).pressed(pressed)
    };
    let solver_link = move || {
        let review = model.review.read();
        let position =
            review.as_ref().map(|review| Position::small(&review.game.after(review.step).heaps(), review.game.rules()));
        position.map(|position| app().with_preferences(position.link()).to_string()).unwrap_or_default()
    };
    let offers_solver = is_offered(Screen::Solver) && !app().preferences().embedded;
    html::div()
        .class("play-moves")
        .role("group", t.moves())
        .children((1..).zip(qualities).map(button))
        .child(offers_solver.then(|| html::a().attr("href", solver_link).text(t.open_solver())))
}

fn go_to(model: Model, step: usize) {
    if let Some(review) = &mut *model.review.write() {
        review.step = step;
    }
}
