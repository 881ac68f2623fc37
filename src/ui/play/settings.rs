//! Choosing a game: the presets, and the dialog for everything else.

use leptos::prelude::*;

use super::board::focus_heap;
use super::model::{Model, dice};
use crate::activity::play::{Action, Game, MAX_HEAP, MAX_HEAPS, Opponent, Player, Preset, Review, Setup, playable};
use crate::activity::solver::{comma_list, parse_list, parse_takes};
use crate::report::play::Names;
use crate::report::solver::words;
use crate::theory::NimRules;
use crate::ui::app::{app, text};
use crate::ui::solver::ending_choice;
use crate::ui::widgets::{Button, Field, choice};

pub fn presets(model: Model) -> AnyView {
    let (t, setup) = (text().play, model.setup());
    let (current, opponent) = (Preset::of(&setup), setup.opponent);
    let button = move |preset| {
        let label = match preset {
            Preset::TenInARow => t.ten_in_a_row(),
            Preset::ThreeFourFive => "3, 4, 5",
            Preset::TwoHeaps => t.two_heaps(),
            Preset::Random => t.random_heaps(),
            Preset::Magician => t.magician(),
        };
        let on_press = move || start(&preset.setup(opponent, &mut dice()));
        view! { <Button label class="quiet" pressed=current == Some(preset) on_press /> }.into_any()
    };
    let watch = move || {
        app().close_dialog();
        model.show_review(Some(Review::of(Game::worked_example(), false)));
    };
    let worked_game = || view! { <Button label=t.worked_game() class="quiet" on_press=watch /> }.into_any();
    view! {
        <div class="play-presets" role="group" aria-label=t.games()>
            {Preset::ALL.into_iter().map(button).collect_view()}
            {(!app().preferences().answers_hidden).then(worked_game)}
        </div>
    }
    .into_any()
}

/// The one setting that a class needs at once, so it does not wait in the dialog.
pub fn two_players(model: Model) -> AnyView {
    let pressed = model.setup().opponent == Opponent::Human;
    let opponent = if pressed { Opponent::Perfect } else { Opponent::Human };
    let on_press = move || start(&Setup { opponent, first: Player::One, ..model.setup() });
    view! { <Button label=text().play.two_players() class="quiet play-pair" pressed on_press /> }.into_any()
}

pub fn open(model: Model) {
    app().open_dialog(text().shell.settings(), move || form(model));
}

fn form(model: Model) -> AnyView {
    let (t, setup) = (text(), model.setup());
    let heaps = RwSignal::new(comma_list(&setup.heaps, ", "));
    let takes = RwSignal::new(setup.rules.takes.map(|takes| takes.to_string()).unwrap_or_default());
    let draft = RwSignal::new(setup);
    let typed_heaps = move || {
        let sizes = parse_list(&heaps.read()).map_err(|bad| words::bad_heap(bad, t))?;
        playable(&sizes).ok_or_else(|| t.play.bad_heaps(MAX_HEAPS, MAX_HEAP))
    };
    let chosen = move || {
        let rules = NimRules { takes: parse_takes(&takes.read())?, ..draft.read().rules };
        Some(Setup { heaps: typed_heaps().ok()?, rules, ..draft.get() })
    };
    let begin = Callback::new(move |()| _ = untrack(chosen).as_ref().map(start));
    let reset_score = move || {
        model.act(Action::ResetScore);
        app().close_dialog();
    };

    let opponents = [
        (Opponent::Perfect, t.play.perfect_machine()),
        (Opponent::Random, t.play.random_machine()),
        (Opponent::Human, t.play.two_players()),
    ];
    let against_machine = Memo::new(move |_| draft.read().opponent != Opponent::Human);
    let who_starts = move || {
        let names = Names { against_machine: against_machine.get(), t };
        let options = [(Player::One, &*names.name(Player::One)), (Player::Two, &*names.name(Player::Two))];
        choice(t.play.who_starts(), &options, move || draft.read().first, move |first| draft.write().first = first)
    };
    view! {
        {presets(model)}
        <div class="play-fields">
            <Field
                label=t.play.heaps()
                value=heaps
                error=Signal::derive(move || typed_heaps().err())
                on_input=move |typed| heaps.set(typed)
                on_enter=begin
            />
            <Field
                label=t.solver.takes()
                placeholder=t.solver.takes_example()
                value=takes
                error=Signal::derive(move || parse_takes(&takes.read()).is_none().then(|| words::bad_takes(t)))
                on_input=move |typed| takes.set(typed)
                on_enter=begin
            />
        </div>
        {ending_choice(
            Signal::derive(move || draft.read().rules.convention),
            Callback::new(move |convention| draft.write().rules.convention = convention),
        )}
        {choice(t.play.opponent(), &opponents, move || draft.read().opponent, move |opponent| draft.write().opponent = opponent)}
        {who_starts}
        <div class="action-bar">
            <Button label=t.play.reset_score() on_press=reset_score />
            <Button label=t.play.start() class="primary" disabled=Signal::derive(move || chosen().is_none()) on_press=begin />
        </div>
    }
    .into_any()
}

fn start(setup: &Setup) {
    app().go(setup.link());
    Model::open(setup).review.set(None);
    focus_heap(0);
}
