//! The numbers behind the charts, a row for each observation, as spreadsheets like them.

use nimlab_core::lab::{Lab, Plan};
use nimlab_core::learning::experiment::Results;

use super::results::{letter, series};
use super::words;
use crate::export::plot::round_up;
use crate::export::table::{Cell, Table};
use crate::export::{Download, csv};
use crate::text::Text;

/// The bars of the histograms. They are the same for all set-ups, and reach to the slowest machine
/// that became perfect.
#[derive(Clone, Copy)]
pub struct Bins {
    width: u32,
    pub end: u32,
}

impl Bins {
    const MOST: u32 = 30;

    pub fn of(lab: &Lab) -> Self {
        let games = lab.plan().games;
        let slowest = series(lab).iter().filter_map(|(_, results)| results.slowest_perfect()).max().unwrap_or(games);
        let width = round_up(slowest.div_ceil(Self::MOST).into()) as u32;
        Self { width, end: slowest.max(1).next_multiple_of(width).min(games) }
    }

    /// Both ends count. The first bin also holds the machines that were perfect from the start.
    pub fn ranges(self) -> impl Iterator<Item = (u32, u32)> {
        (0..self.end.div_ceil(self.width).max(1))
            .map(move |bin| (bin * self.width + u32::from(bin > 0), ((bin + 1) * self.width).min(self.end)))
    }

    pub fn counts(self, results: &Results) -> impl Iterator<Item = u32> {
        let before = |from: u32| from.checked_sub(1).map_or(0, |games| results.perfect_within(games));
        self.ranges().map(move |(from, to)| results.perfect_within(to) - before(from))
    }
}

pub fn csv(lab: &Lab, t: &Text) -> Download {
    csv::download("nimlab-lab", &[summary(lab, t), curves(lab, t), histograms(lab, t)], t)
}

fn summary(lab: &Lab, t: &Text) -> Table {
    let (plan, l) = (lab.plan(), t.lab);
    let mut table =
        Table::new(&[l.setup(), t.shell.settings(), l.seed(), l.machines(), l.games_each(), share_heading(plan, t)]);
    let percentiles = [10, 50, 90];
    table
        .head
        .extend(percentiles.map(|percent| l.games_until(t.shell.percent(percent), words::goal(&plan.contenders, t))));
    for (index, results) in series(lab) {
        let mut row = vec![
            text(letter(index)),
            text(&words::traits(plan.contenders[index], t).join(" · ")),
            text(&plan.seed),
            count(results.machines()),
            count(plan.games),
            Cell::Share(results.perfect_share()),
        ];
        row.extend(percentiles.map(|percent| results.games_until_perfect(percent).map_or(text(""), count)));
        table.rows.push(row);
    }
    table
}

pub fn curves(lab: &Lab, t: &Text) -> Table {
    let (plan, l) = (lab.plan(), t.lab);
    let mut table =
        Table::new(&[l.setup(), l.games(), l.chance_low(), l.chance_median(), l.chance_high(), share_heading(plan, t)]);
    if plan.can_tie() {
        table.head.extend([l.lose_low(), l.lose_median(), l.lose_high(), l.dead_share()].map(str::to_owned));
    }
    for (index, results) in series(lab) {
        for at in results.curve() {
            let mut row = vec![text(letter(index)), count(at.games)];
            row.extend([at.win.low, at.win.median, at.win.high, at.perfect_share].map(Cell::Share));
            if plan.can_tie() {
                row.extend([at.lose.low, at.lose.median, at.lose.high, at.dead_share].map(Cell::Share));
            }
            table.rows.push(row);
        }
    }
    table
}

pub fn histograms(lab: &Lab, t: &Text) -> Table {
    let (bins, games, l) = (Bins::of(lab), lab.plan().games, t.lab);
    let never = l.or_never(words::goal(&lab.plan().contenders, t));
    let mut table = Table::new(&[l.setup(), l.needed_from(), l.needed_to(), l.machines()]);
    for (index, results) in series(lab) {
        for ((from, to), machines) in bins.ranges().zip(bins.counts(results)) {
            table.rows.push(vec![text(letter(index)), count(from), count(to), count(machines)]);
        }
        let unfinished = results.machines() - results.perfect_within(games);
        table.rows.push(vec![text(letter(index)), count(games + 1), text(&never), count(unfinished)]);
    }
    table
}

fn share_heading(plan: &Plan, t: &Text) -> &'static str {
    if plan.can_tie() { t.lab.unbeatable_share() } else { t.lab.perfect_share() }
}

fn text(text: &str) -> Cell {
    Cell::Text(text.to_owned())
}

fn count(count: u32) -> Cell {
    Cell::Count(count.into())
}
