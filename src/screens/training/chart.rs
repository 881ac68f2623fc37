//! The learning curve.

use nimlab_core::games::Side;
use nimlab_core::training::{CurvePoint, Progress};

use crate::export::drawing::{Align, Drawing, Font, Ink, Point, Style};
use crate::export::plot::{Axis, Frame, Plot, round_up};
use crate::text::Text;

/// Room for this many games, so that the first ones do not stretch across the chart.
const FEWEST_GAMES: u64 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Measure {
    #[default]
    WinChance,
    TotalWins,
}

fn plot(progress: &Progress, measure: Measure, frame: Frame, t: &Text) -> Plot {
    let with_room = |count: u64, least: u64| count.max(least).next_multiple_of(round_up(count / 8));
    let score = progress.curve.last().score;
    let y = match measure {
        Measure::WinChance => Axis::Share,
        Measure::TotalWins => Axis::Count(with_room(score.wins().max(score.losses), FEWEST_GAMES / 2)),
    };
    // Where height is scarce, the results lie along the foot of the plot and not in a strip below it.
    let strip = if frame.height < frame.em * 11.0 && measure == Measure::WinChance { 0.0 } else { frame.em * 1.3 };
    Plot::new(frame, Axis::Count(with_room(score.games, FEWEST_GAMES)), y, t.machine.games(), strip, t)
}

/// The number of games at a place along the chart.
pub fn game_at(progress: &Progress, measure: Measure, frame: Frame, place: f32, t: &Text) -> u64 {
    plot(progress, measure, frame, t).value_at(place).round() as u64
}

/// `cursor` is the number of games at which to draw a line, for a look back.
pub fn chart(progress: &Progress, measure: Measure, cursor: Option<u64>, frame: Frame, t: &Text) -> Drawing {
    let (mut plot, points, em) = (plot(progress, measure, frame, t), progress.curve.points(), frame.em);
    if let Some(games) = cursor {
        upright(&mut plot, games, Ink::Highlight, em);
    }
    if let Some(games) = progress.learner.flawless_after() {
        let can_win = progress.learner.machine().graph().machine_can_force_win();
        let (label, ink) =
            if can_win { (t.machine.perfect_mark(), Ink::Good) } else { (t.machine.no_mistakes_mark(), Ink::Muted) };
        let x = upright(&mut plot, games, ink, em / 7.0);
        let (align, gap) = if x < frame.width * 0.6 { (Align::Left, em * 0.4) } else { (Align::Right, -em * 0.4) };
        plot.drawing.text((x + gap, frame.height - em * 3.4), label, Font::new(em).bold().aligned(align), ink);
    }
    match measure {
        Measure::WinChance => _ = series(&mut plot, points, |point| point.win_chance.into(), Ink::Accent, em),
        Measure::TotalWins => {
            let machine = series(&mut plot, points, |point| point.score.wins() as f64, Ink::Accent, em);
            let human = series(&mut plot, points, |point| point.score.losses as f64, Ink::Bad, em);
            name_lines(
                &mut plot,
                [(machine, t.machine.the_machine(), Ink::Accent), (human, t.machine.opponent(), Ink::Bad)],
                em,
            );
        }
    }
    mark_results(&mut plot, points, em);
    plot.drawing
}

fn upright(plot: &mut Plot, games: u64, ink: Ink, width: f32) -> f32 {
    let (x, bottom) = plot.at(games as f64, 0.0);
    plot.drawing.line(vec![(x, plot.top_left.1), (x, bottom)], ink, width);
    x
}

/// Draws steps, since a value holds until the next game changes it. Returns where the line ends.
fn series(plot: &mut Plot, points: &[CurvePoint], value: fn(&CurvePoint) -> f64, ink: Ink, em: f32) -> Point {
    let mut path = vec![plot.at(0.0, value(&points[0]))];
    let mut end = path[0];
    for pair in points.windows(2) {
        let next = plot.at(pair[1].score.games as f64, value(&pair[1]));
        if next.1 != end.1 {
            path.extend(pair[1].winner_since(pair[0]).map_or(Some(end), |_| Some((next.0, end.1))));
            path.push(next);
        }
        end = next;
    }
    path.push(end);
    plot.drawing.line(path, ink, em / 4.5);
    plot.drawing.circle(end, em / 3.2, Style::fill(ink));
    end
}

/// Beside each line's end, one above and one below so that they never meet.
fn name_lines(plot: &mut Plot, mut lines: [(Point, &str, Ink); 2], em: f32) {
    if lines[0].0.1 > lines[1].0.1 {
        lines.swap(0, 1);
    }
    let (top, bottom) = (plot.top_left.1 - em * 0.2, plot.bottom_right.1 - em * 0.7);
    // A line that ends at the very top has its name below it.
    let beside = |level: f32| if level - em * 0.8 < top { level + em * 0.9 } else { level - em * 0.8 };
    let upper = beside(lines[0].0.1).min(bottom - em * 1.2);
    let lower = beside(lines[1].0.1).max(upper + em * 1.2);
    for (((x, _), name, ink), y) in lines.into_iter().zip([upper, lower]) {
        let font = Font::new(em).bold();
        let fits = x + em + font.width_of(name) < plot.bottom_right.0;
        let (x, align) = if fits { (x + em * 0.6, Align::Left) } else { (x, Align::Right) };
        plot.drawing.text((x, y), name, font.aligned(align), ink);
    }
}

/// A dot for each win and a cross for each loss. Where those would crowd, short and tall strokes,
/// as also for a stretch of a long run, whose stroke is tall if it holds any loss.
fn mark_results(plot: &mut Plot, points: &[CurvePoint], em: f32) {
    let level = plot.drawing.height - em * 1.95;
    let size = ((plot.at(1.0, 0.0).0 - plot.top_left.0) * 0.4).min(em * 0.36);
    let mut last_strokes = [f32::MIN; 2];
    for pair in points.windows(2) {
        let (x, _) = plot.at(pair[1].score.games as f64, 0.0);
        let winner = if pair[1].score.losses > pair[0].score.losses { Side::Human } else { Side::Machine };
        match pair[1].winner_since(pair[0]) {
            Some(Side::Machine) if size >= 2.5 => plot.drawing.circle((x, level), size, Style::fill(Ink::Good)),
            Some(Side::Human) if size >= 2.5 => plot.drawing.cross((x, level), size * 0.85, Ink::Bad, em / 6.5),
            _ if x - last_strokes[winner as usize] >= 1.0 => {
                last_strokes[winner as usize] = x;
                let (reach, ink) = if winner == Side::Human { (em * 0.45, Ink::Bad) } else { (em * 0.06, Ink::Good) };
                plot.drawing.line(vec![(x, level - reach), (x, level + reach)], ink, size.max(1.0));
            }
            _ => {}
        }
    }
}
