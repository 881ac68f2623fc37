//! Choosing a game: the presets, and the dialog for everything else.

use leptos::prelude::*;

use super::board::focus_heap;
use super::model::{Model, dice};
use crate::nim::words;
use crate::report::play::Names;
use crate::ui::app::{app, text};
use crate::ui::setup::ending_choice;
use crate::ui::view::{View, group, html, keyed};
use crate::ui::widgets::{Field, button, choice};
use nimlab_core::play::{
    MAX_HEAP, MAX_HEAPS, NimGame, NimSetup, Opponent, Player, Preset, Review, SeriesAction, playable,
};
use nimlab_core::solver::{comma_list, parse_list, parse_takes};
use nimlab_core::theory::NimRules;

pub fn presets(model: Model) -> View {
    let (t, setup) = (text().play, model.setup());
    let (current, opponent) = (Preset::of(&setup), setup.opponent);
    let starting = move |preset| {
        let label = match preset {
            Preset::TenInARow => t.ten_in_a_row(),
            Preset::ThreeFourFive => "3, 4, 5",
            Preset::TwoHeaps => t.two_heaps(),
            Preset::Random => t.random_heaps(),
            Preset::Magician => t.magician(),
        };
        let on_press = move || start(&preset.setup(opponent, &mut dice()));
        button(label, on_press).class("quiet").pressed(move || current == Some(preset))
    };
    let watch = move || {
        app().close_dialog();
        model.show_review(Some(Review::of(NimGame::worked_example(), false)));
    };
    let worked_game = || button(t.worked_game(), watch).class("quiet");
    html::div()
        .class("play-presets")
        .role("group", t.games())
        .children(Preset::ALL.into_iter().map(starting))
        .child((!app().preferences().answers_hidden).then(worked_game))
}

/// The one setting that a class needs at once, so it does not wait in the dialog.
pub fn two_players(model: Model) -> View {
    let pressed = model.setup().opponent == Opponent::Human;
    let opponent = if pressed { Opponent::Perfect } else { Opponent::Human };
    let on_press = move || start(&NimSetup { opponent, first: Player::One, ..model.setup() });
    button(text().play.two_players(), on_press).class("quiet play-pair").pressed(move || pressed)
}

pub fn open(model: Model) {
    app().open_dialog(text().shell.settings(), move || form(model));
}

fn form(model: Model) -> View {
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
        Some(NimSetup { heaps: typed_heaps().ok()?, rules, ..draft.get() })
    };
    let begin = move || _ = untrack(chosen).as_ref().map(start);
    let reset_score = move || {
        model.act(SeriesAction::ResetScore);
        app().close_dialog();
    };

    let opponents = [
        (Opponent::Perfect, t.play.perfect_machine()),
        (Opponent::Random, t.play.random_machine()),
        (Opponent::Human, t.play.two_players()),
    ];
    let against_machine = move || draft.read().opponent != Opponent::Human;
    let who_starts = move || {
        let names = Names { against_machine: against_machine(), t };
        let options = [(Player::One, &*names.name(Player::One)), (Player::Two, &*names.name(Player::Two))];
        choice(t.play.who_starts(), &options, move || draft.read().first, move |first| draft.write().first = first)
    };
    let heaps = Field::bound(t.play.heaps(), heaps).error(move || typed_heaps().err());
    let takes = Field::bound(t.solver.takes(), takes)
        .error(move || parse_takes(&takes.read()).is_none().then(|| words::bad_takes(t)))
        .placeholder(t.solver.takes_example());
    let set_ending = move |convention| draft.write().rules.convention = convention;
    let set_opponent = move |opponent| draft.write().opponent = opponent;
    let start = button(t.play.start(), begin).class("primary").disabled(move || chosen().is_none());
    group()
        .child(presets(model))
        .child(html::div().class("play-fields").children([heaps, takes].map(|field| field.on_enter(begin).view())))
        .child(ending_choice(move || draft.read().rules.convention, set_ending))
        .child(choice(t.play.opponent(), &opponents, move || draft.read().opponent, set_opponent))
        .child(keyed(move || against_machine().into(), who_starts))
        .child(html::div().class("action-bar").child(button(t.play.reset_score(), reset_score)).child(start))
}

fn start(setup: &NimSetup) {
    app().go(setup.link());
    Model::open(setup).review.set(None);
    focus_heap(0);
}
