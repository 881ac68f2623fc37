//! Every team's wins, game by game, with the class average.

use std::sync::Arc;

use nimlab_core::classroom::HandIn;
use nimlab_core::games::Winner;

use super::export::round_name;
use crate::export::drawing::{Align, Drawing, Font, Ink, Point, Style};
use crate::export::plot::{Axis, Frame, Plot};
use crate::export::table::{Cell, Table};
use crate::text::Text;

/// For all the teams' lines together. More would only slow the page.
const MOST_POINTS: usize = 12_000;

/// The class average of one round. Teams that began with a merged machine are averaged apart.
pub(super) struct Round {
    had_head_start: bool,
    games: Vec<Tally>,
}

/// One game, over the teams that played that many.
#[derive(Clone, Copy, Default)]
struct Tally {
    teams: u64,
    won: u64,
}

impl Round {
    pub(super) fn all(teams: &[Arc<HandIn>]) -> Vec<Self> {
        let mut rounds = Vec::from([false, true].map(|had_head_start| Self { had_head_start, games: Vec::new() }));
        for team in teams {
            let games = &mut rounds[usize::from(team.had_head_start())].games;
            games.resize(games.len().max(team.winners.len()), Tally::default());
            for (tally, &winner) in games.iter_mut().zip(&team.winners) {
                tally.teams += 1;
                tally.won += u64::from(winner == Winner::Machine);
            }
        }
        rounds.retain(|round| !round.games.is_empty());
        rounds
    }

    /// Each game adds the share of its machines that won it, so a team that stops never pulls this down.
    pub(super) fn average_wins(&self) -> Vec<f64> {
        let sums = self.games.iter().scan(0.0, |sum, tally| {
            *sum += tally.won as f64 / tally.teams as f64;
            Some(*sum)
        });
        sums.collect()
    }

    /// How many games at least half of the teams played. Beyond that, an average is of the few.
    pub(super) fn games_of_half(&self) -> usize {
        self.games.iter().take_while(|tally| 2 * tally.teams >= self.games[0].teams).count()
    }

    fn name(&self, t: &Text) -> &'static str {
        if self.had_head_start { t.class.later_average() } else { t.class.average() }
    }
}

fn wins_so_far(team: &HandIn) -> impl Iterator<Item = u32> {
    team.winners.iter().scan(0, |wins, &winner| {
        *wins += u32::from(winner == Winner::Machine);
        Some(*wins)
    })
}

/// As far as the longest training goes, unless a few fast-forwards would squash all the others.
pub(super) fn games_shown(teams: &[Arc<HandIn>]) -> usize {
    let reaching = |games: usize| teams.iter().filter(|team| team.winners.len() >= games).count();
    let longest = teams.iter().map(|team| team.winners.len()).max().unwrap_or(0);
    let limit = [20, 50, 100, 200, 500].into_iter().find(|&limit| 2 * reaching(limit) < teams.len());
    longest.min(limit.unwrap_or(longest)).max(10)
}

/// The axes, and each team's line on them.
fn plot_teams(teams: &[Arc<HandIn>], frame: Frame, t: &Text) -> (Plot, Vec<Vec<Point>>) {
    let games = games_shown(teams);
    let lines: Vec<Vec<f64>> =
        teams.iter().map(|team| wins_so_far(team).take(games).map(f64::from).collect()).collect();
    let top = lines.iter().filter_map(|wins| wins.last()).fold(4, |top, &end| top.max(end as u64)) + 1;
    let plot = Plot::new(frame, Axis::Count(games as u64), Axis::Count(top), t.machine.games(), 0.0, t);
    let (stride, floor) = ((games * teams.len()).div_ceil(MOST_POINTS).max(1), plot.at(0.0, 0.0).1);
    let line = |(index, wins): (usize, &Vec<f64>)| {
        // Teams often have the same score, and their lines would hide each other.
        let lift = ((index * 4 % 9) as f32 - 4.0) * frame.em * 0.09;
        path(&plot, wins, stride).into_iter().map(|(x, y)| (x, (y + lift).min(floor))).collect()
    };
    let paths = lines.iter().enumerate().map(line).collect();
    (plot, paths)
}

/// The index of the team whose line passes closest above or below a point, if any is near.
pub fn team_at(teams: &[Arc<HandIn>], frame: Frame, (x, y): Point, t: &Text) -> Option<usize> {
    let distance = |path: &Vec<Point>| {
        let &[(left, from), (right, to)] = path.windows(2).find(|pair| pair[1].0 >= x).or(path.windows(2).last())?
        else {
            return None;
        };
        let level = from + (to - from) * ((x - left) / (right - left).max(1.0)).clamp(0.0, 1.0);
        Some((level - y).abs() + (x - right).max(0.0))
    };
    let paths = plot_teams(teams, frame, t).1;
    let near = paths.iter().enumerate().filter_map(|(index, path)| Some((index, distance(path)?)));
    near.filter(|&(_, distance)| distance < frame.em * 1.5).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

/// `pointed` is the index and the name of a team to pick out.
pub fn chart(teams: &[Arc<HandIn>], pointed: Option<(usize, String)>, frame: Frame, t: &Text) -> Drawing {
    let ((mut plot, paths), games, em) = (plot_teams(teams, frame, t), games_shown(teams), frame.em);
    let ink = |had_head_start: bool| if had_head_start { Ink::Good } else { Ink::Accent };
    for path in &paths {
        plot.drawing.line(path.clone(), Ink::CupEdge, em / 11.0);
        plot.drawing.circle(path[path.len() - 1], em / 5.0, Style::fill(Ink::CupEdge));
    }
    let mut legend = vec![(t.class.one_team(), Ink::CupEdge, em / 11.0, false)];
    for round in Round::all(teams) {
        let average = &round.average_wins()[..round.games_of_half().min(games)];
        let (path, ink) = (path(&plot, average, 1), ink(round.had_head_start));
        plot.drawing.line(path.clone(), Ink::Card, em * 0.55);
        plot.drawing.line(path.clone(), ink, em / 3.0);
        // Colour never stands alone, so a later round's line has dots.
        for &point in path.iter().step_by(games.div_ceil(20)).filter(|_| round.had_head_start) {
            plot.drawing.circle(point, em * 0.4, Style::fill(ink));
        }
        legend.push((round.name(t), ink, em / 3.0, round.had_head_start));
    }
    if teams.is_empty() {
        let middle = plot.at(games as f64 / 2.0, 2.5);
        plot.drawing.text(middle, t.class.no_codes_yet(), Font::new(em * 1.3), Ink::Muted);
    } else {
        draw_legend(&mut plot, &legend, em);
    }
    if let Some((path, name)) = pointed.and_then(|(index, name)| Some((paths.get(index)?, name))) {
        let ((x, y), font) = (path[path.len() - 1], Font::new(em * 1.1).bold());
        let (align, left) =
            if x > frame.width / 2.0 { (Align::Right, x - font.width_of(&name)) } else { (Align::Left, x) };
        plot.drawing.line(path.clone(), Ink::Orange, em / 3.0);
        plot.drawing.rect((left, y - em * 1.9), (font.width_of(&name), em * 1.5), Style::fill(Ink::Card));
        plot.drawing.text((x, y - em * 1.1), &name, font.aligned(align), Ink::Text);
    }
    plot.drawing
}

/// Each line's name, ink, width and whether it has dots. The lines only rise, so the top left is free.
fn draw_legend(plot: &mut Plot, lines: &[(&str, Ink, f32, bool)], em: f32) {
    let font = Font::new(em).aligned(Align::Left);
    for (row, &(name, ink, width, has_dots)) in lines.iter().enumerate() {
        let (x, y) = (plot.top_left.0 + em * 0.5, plot.top_left.1 + em * (0.9 + 1.35 * row as f32));
        plot.drawing.rect((x, y - em * 0.6), (em * 2.6 + font.width_of(name) * 0.8, em * 1.2), Style::fill(Ink::Card));
        plot.drawing.line(vec![(x, y), (x + em * 2.0, y)], ink, width);
        if has_dots {
            plot.drawing.circle((x + em, y), em * 0.4, Style::fill(ink));
        }
        plot.drawing.text((x + em * 2.6, y), name, font, Ink::Text);
    }
}

/// From the origin through every `stride`th total to the last.
fn path(plot: &Plot, totals: &[f64], stride: usize) -> Vec<Point> {
    let games = (1..=totals.len()).filter(|game| game % stride == 0 || *game == totals.len());
    [plot.at(0.0, 0.0)].into_iter().chain(games.map(|game| plot.at(game as f64, totals[game - 1]))).collect()
}

/// The averages. Each team's own results are in the table of teams.
pub fn chart_table(teams: &[Arc<HandIn>], t: &Text) -> Table {
    let mut table =
        Table::new(&[t.class.round(), t.machine.game(), t.class.teams(), t.class.share_won(), t.class.average_wins()]);
    for round in Round::all(teams) {
        for ((game, &Tally { teams: played, won, .. }), average) in (1..).zip(&round.games).zip(round.average_wins()) {
            table.rows.push(vec![
                Cell::Text(round_name(round.had_head_start, t).to_owned()),
                Cell::Count(game),
                Cell::Count(played),
                Cell::Share(won as f64 / played as f64),
                Cell::Text(t.decimal(average, 1)),
            ]);
        }
    }
    table
}
