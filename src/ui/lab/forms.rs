//! The dialogs that change the plan. Each change takes effect at once.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::bench::Bench;
use crate::context::link_error::ask_for;
use crate::ui::app::{app, text};
use crate::ui::setup::{game_choice, setup_form, trainer_choice};
use crate::ui::view::{View, group, keyed};
use crate::ui::widgets::{Field, note};
use nimlab_core::lab::{Contender, LETTERS, MOST_GAMES, Plan};
use nimlab_core::links::{Allowed, parse_whole};
use nimlab_core::training::Setup;

pub fn open_setup(bench: Bench, index: usize) {
    let t = text();
    let contender =
        move || bench.plan.read().contenders.get(index).copied().unwrap_or(Contender::against_random(Setup::cups()));
    let change = move |changed: Contender| {
        bench.change(&|plan| plan.contenders.iter_mut().skip(index).take(1).for_each(|known| *known = changed));
    };
    app().open_dialog(&t.lab.setup_named(LETTERS[index]), move || {
        let setup = move || contender().setup;
        let change_setup = move |setup| change(Contender { setup, ..contender() });
        let form = move || setup_form(setup(), move |valid| valid.map_or((), change_setup));
        group()
            .child(trainer_choice(
                move || contender().trainer,
                move |trainer| change(Contender { trainer, ..contender() }),
            ))
            .child(game_choice(setup, change_setup))
            // The form holds what is being typed, so it is only made anew for another game.
            .child(keyed(move || setup().screen() as usize, form))
    });
}

pub fn open_size(bench: Bench) {
    let t = text();
    app().open_dialog(t.lab.size_title(), move || {
        let plan = bench.plan.get_untracked();
        let most = plan.most_machines();
        let machines =
            number_field(bench, t.lab.machines(), plan.machines.min(most), 1..=most, |plan| &mut plan.machines);
        let games = number_field(bench, t.lab.games_each(), plan.games, 0..=MOST_GAMES, |plan| &mut plan.games);
        let seed = RwSignal::new(plan.seed);
        let change_seed = move |typed: String| {
            if !typed.is_empty() {
                bench.change(&|plan| plan.seed.clone_from(&typed));
            }
            seed.set(typed);
        };
        group()
            .child(machines)
            .child(games)
            .child(Field::new(t.lab.seed(), move || seed.get(), change_seed).on_enter(|| app().close_dialog()).view())
            .child(note(t.lab.limits()))
    });
}

fn number_field(
    bench: Bench,
    label: &'static str,
    initial: u32,
    range: RangeInclusive<u32>,
    place: fn(&mut Plan) -> &mut u32,
) -> View {
    let range = u64::from(*range.start())..=u64::from(*range.end());
    let (value, error) = (RwSignal::new(initial.to_string()), RwSignal::new(None));
    let on_input = move |typed: String| {
        let number = parse_whole(&typed).filter(|number| range.contains(number));
        if let Some(number) = number {
            bench.change(&|plan| *place(plan) = number as u32);
        }
        error.set(number.is_none().then(|| ask_for(&Allowed::Range(range.clone()), text())));
        value.set(typed);
    };
    let on_enter = move || {
        if error.read_untracked().is_none() {
            app().close_dialog();
        }
    };
    Field::new(label, move || value.get(), on_input).error(move || error.get()).on_enter(on_enter).numeric(true).view()
}
