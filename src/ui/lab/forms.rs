//! The dialogs that change the plan. Each change takes effect at once.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::bench::Bench;

use crate::activity::lab::{Contender, LETTERS, MOST_GAMES, Plan};
use crate::activity::link::{Allowed, Named, parse_whole};
use crate::activity::training::Setup;
use crate::learning::Trainer;

use crate::report::link_error::describe_allowed;
use crate::report::training::Words;
use crate::ui::app::{app, text};
use crate::ui::machine::setup_form;
use crate::ui::view::{View, html, keyed};
use crate::ui::widgets::{Field, choice, note};

pub fn open_setup(bench: Bench, index: usize) {
    let t = text();
    let contender =
        move || bench.plan.read().contenders.get(index).copied().unwrap_or(Contender::against_random(Setup::cups()));
    let change = move |changed: Contender| {
        bench.change(&|plan| plan.contenders.iter_mut().skip(index).take(1).for_each(|known| *known = changed));
    };
    app().open_dialog(&t.lab.setup_named(LETTERS[index]), move || {
        // The form holds what is being typed, so it is only made anew for another game.
        let game = move || contender().setup.default_of_game();
        let change_setup = move |setup: Option<Setup>| {
            if let Some(setup) = setup {
                change(Contender { setup, ..contender() });
            }
        };
        let change_game = move |chosen| change_setup(Some(chosen).filter(|&chosen| chosen != game()));
        let form = keyed(move || game().screen() as usize, move || setup_form(contender().setup, change_setup));
        let games = [(Setup::cups(), t.shell.cups()), (Setup::hexapawn(), t.shell.hexapawn())];
        let trainers: Vec<(Trainer, &str)> =
            Trainer::NAMES.iter().map(|&(trainer, _)| (trainer, Words::trainer_name(trainer, t))).collect();
        let change_trainer = move |trainer| change(Contender { trainer, ..contender() });
        html::div()
            .class("stack")
            .child(choice(t.machine.train_against(), &trainers, move || contender().trainer, change_trainer))
            .child(choice(t.machine.game(), &games, game, change_game))
            .child(form)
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
        html::div()
            .class("stack")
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
        let allowed = describe_allowed(&Allowed::Range(range.clone()), text());
        error.set(number.is_none().then(|| text().machine.must_be(allowed)));
        value.set(typed);
    };
    let on_enter = move || {
        if error.read_untracked().is_none() {
            app().close_dialog();
        }
    };
    Field::new(label, move || value.get(), on_input).error(move || error.get()).on_enter(on_enter).numeric(true).view()
}
