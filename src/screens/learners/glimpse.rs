//! A small picture of what a learner really keeps, around the board on show.

use std::ops::Range;

use nimlab_core::games::NodeId;
use nimlab_core::learners::{Knowledge, Network, Player, Study, ValueTable, Valuer};

use super::weights::{board_in_view, sign_ink};
use crate::export::drawing::{Drawing, Font, Ink, Point, Style};
use crate::text::Text;

const WIDTH: f32 = 300.0;
const HEIGHT: f32 = 88.0;
/// More lines than this would be a blur.
const MOST_LINES: usize = 70;

pub fn draw(study: &Study, player: &Player, t: &Text) -> Drawing {
    let mut drawing = Drawing::new(WIDTH, HEIGHT);
    match player.knowledge() {
        Knowledge::Beads(_) => shelf(&mut drawing, study.position(), player),
        Knowledge::Table(table) => entries(&mut drawing, study.position(), player, table, t),
        Knowledge::Network(network) => layers(&mut drawing, study, player, network),
    }
    drawing
}

/// So many of `count` things, with the one at `middle` among them.
fn window(middle: usize, size: usize, count: usize) -> Range<usize> {
    let start = middle.saturating_sub(size / 2).min(count.saturating_sub(size));
    start..count.min(start + size)
}

/// The corner of each cell in reading order, and the size of one.
fn cells(columns: u8, rows: u8) -> (impl Iterator<Item = Point>, (f32, f32)) {
    let (width, height) = (WIDTH / f32::from(columns), HEIGHT / f32::from(rows));
    let corners =
        (0..columns * rows).map(move |i| (f32::from(i % columns) * width + 2.0, f32::from(i / columns) * height + 2.0));
    (corners, (width - 4.0, height - 4.0))
}

/// The boxes that have been opened are filled in.
fn shelf(drawing: &mut Drawing, id: NodeId, player: &Player) {
    let (graph, (corners, size)) = (player.graph(), cells(11, 5));
    let (boxes, own) = (graph.boxes(graph[id].mover), graph[id].box_owner);
    let place = boxes.iter().position(|&owner| owner == own).unwrap_or(0);
    for (&owner, corner) in boxes[window(place, 55, boxes.len())].iter().zip(corners) {
        let style = if player.has_met(owner) {
            Style { opacity: 0.55, ..Style::fill(Ink::Orange) }
        } else {
            Style::fill(Ink::Card)
        };
        drawing.rect(
            corner,
            size,
            if owner == own { style.outlined(Ink::Text, 2.5) } else { style.outlined(Ink::Grid, 1.0) },
        );
    }
}

/// The boards that the moves lead to come first, and then their neighbours in the table.
fn entries(drawing: &mut Drawing, id: NodeId, player: &Player, table: &ValueTable, t: &Text) {
    let (targets, (corners, size)) = (player.graph().targets(id), cells(6, 4));
    let others = window(id, 36, player.graph().nodes.len()).filter(|board| !targets.contains(board));
    for (board, corner) in targets.iter().copied().chain(others).zip(corners) {
        let value = player.has_met(board).then(|| table.value(player.boards(), board));
        let style = value.map_or(Style::fill(Ink::Card), |value| Style::wash(sign_ink(value)));
        let edge = if targets.contains(&board) { (Ink::Text, 1.5) } else { (Ink::Grid, 1.0) };
        drawing.rect(corner, size, style.outlined(edge.0, edge.1));
        let written = value.map_or("?".to_owned(), |value| t.signed(value.into(), 1));
        drawing.text((corner.0 + size.0 / 2.0, corner.1 + size.1 / 2.0), &written, Font::new(12.5), Ink::Text);
    }
}

/// From the inputs at the top, through the hidden units, to the output. The lines are the strongest signals.
fn layers(drawing: &mut Drawing, study: &Study, player: &Player, network: &Network) {
    let board = player.boards().inputs(board_in_view(study, player));
    let units = network.units(board);
    let inputs = units.first().map_or(0, |unit| unit.incoming.len());
    let place = |index: usize, count: usize, level: f32| (WIDTH * (index as f32 + 0.5) / count as f32, level);
    let (input_at, unit_at, output) =
        (|input| place(input, inputs, 5.0), |unit| place(unit, units.len(), 48.0), (WIDTH / 2.0, 80.0));

    let mut signals = Vec::new();
    for (index, unit) in units.iter().enumerate().filter(|(_, unit)| unit.activation > 0.0) {
        signals.push((unit_at(index), output, unit.activation * unit.outgoing));
        signals.extend(
            (0..inputs)
                .filter(|&input| board.is_on(input))
                .map(|input| (input_at(input), unit_at(index), unit.incoming[input])),
        );
    }
    signals.sort_unstable_by(|one, other| other.2.abs().total_cmp(&one.2.abs()));
    for &(from, to, signal) in signals.iter().take(MOST_LINES) {
        drawing.line(vec![from, to], sign_ink(signal), (signal.abs() * 0.7).clamp(0.3, 2.5));
    }
    let lit = |is_on: bool| Style::fill(if is_on { Ink::Text } else { Ink::Card }).outlined(Ink::Text, 0.8);
    for input in 0..inputs {
        drawing.rect((input_at(input).0 - 3.5, 1.5), (7.0, 7.0), lit(board.is_on(input)));
    }
    for (index, unit) in units.iter().enumerate() {
        drawing.circle(unit_at(index), (WIDTH * 0.42 / units.len() as f32).min(4.0), lit(unit.activation > 0.0));
    }
    drawing.circle(output, 7.0, Style::fill(Ink::Text));
}
