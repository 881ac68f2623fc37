//! What a learner thinks of each move.

use nimlab_core::learners::{Kind, Player, Study};

use super::words::{self, letter};
use crate::export::drawing::{Drawing, Font, Ink, Point, Style};
use crate::text::Text;

const WIDEST: f32 = 300.0;
const FLOOR: f32 = 88.0;
const TALLEST: f32 = 76.0;

/// From 0 to 1, with what it has no opinion on halfway up.
fn heights(study: &Study, player: &Player) -> Vec<f32> {
    let height = |value: f64| match player.kind() {
        Kind::Beads if words::only_guesses(study, player) => 0.5,
        Kind::Beads => f32::from(value > 0.0),
        _ => (value as f32 + 1.0) / 2.0,
    };
    player.values(study.position()).into_iter().map(height).collect()
}

pub fn draw(study: &Study, player: &Player) -> Drawing {
    let (heights, marks) = (heights(study, player), words::marks(study));
    let favourites = player.favourites(study.position());
    let spacing = (WIDEST / heights.len() as f32).min(56.0);
    let mut drawing = Drawing::new(spacing * heights.len().max(1) as f32, FLOOR + 24.0);
    for (choice, &height) in heights.iter().enumerate() {
        let middle = (choice as f32 + 0.5) * spacing;
        let guesses = words::only_guesses(study, player);
        let (height, style) = match study.hides_opinions() {
            true => (TALLEST / 2.0, Style::stroke(Ink::Grid, 2.0)),
            false if guesses => (height * TALLEST, Style::fill(Ink::Grid)),
            false => ((height * TALLEST).max(3.0), Style::fill(Ink::numbered(choice))),
        };
        drawing.rect((middle - spacing * 0.38, FLOOR - height), (spacing * 0.76, height), style);
        if study.hides_opinions() {
            drawing.text((middle, FLOOR - height / 2.0), "?", Font::new(20.0).bold(), Ink::Muted);
        } else if !guesses && favourites.contains(&choice) {
            let tip = FLOOR - height - 2.0;
            drawing.polygon(
                vec![(middle, tip), (middle - 7.0, tip - 9.0), (middle + 7.0, tip - 9.0)],
                Style::fill(Ink::Text),
            );
        }
        let mark = marks.as_ref().map(|best| best[choice]);
        let shift = if mark.is_some() { 7.5 } else { 0.0 };
        drawing.text((middle - shift, FLOOR + 13.0), &letter(choice), Font::new(16.0).bold(), Ink::Text);
        mark.inspect(|&is_best| draw_mark(&mut drawing, (middle + shift, FLOOR + 13.0), is_best));
    }
    drawing
}

fn draw_mark(drawing: &mut Drawing, (x, y): Point, is_best: bool) {
    match is_best {
        true => drawing.line(vec![(x - 5.0, y), (x - 1.5, y + 5.0), (x + 6.0, y - 6.0)], Ink::Good, 3.0),
        false => drawing.cross((x, y), 4.0, Ink::Bad, 2.0),
    }
}

/// A value from −1 to 1, or for matchboxes a share.
pub fn written(value: f64, kind: Kind, t: &Text) -> String {
    if kind == Kind::Beads { t.percent(value) } else { t.signed(value, 2) }
}

pub fn spoken(study: &Study, player: &Player, t: &Text) -> String {
    let values = player.values(study.position());
    if values.is_empty() || study.hides_opinions() {
        return t.learners.no_opinion().to_owned();
    }
    let each = values
        .into_iter()
        .enumerate()
        .map(|(choice, value)| t.shell.labelled(letter(choice), written(value, player.kind(), t)));
    each.collect::<Vec<_>>().join("; ")
}
