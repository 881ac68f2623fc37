//! The rules as a small moving picture: a short game that the person wins, a frame for each move.

use leptos::prelude::*;
use nimlab_core::games::{Cups, Graph, Line, Ply, Rules, Side, Winner};
use nimlab_core::learning::Seed;

use super::diagram;
use crate::components::Picture;
use crate::components::pawn::{pawn, piece};
use crate::export::drawing::{Drawing, Font, Ink, Style};
use crate::machine::Words;

const MOST_FRAMES: usize = 8;

#[component]
pub fn RulesFilm(words: Words) -> impl IntoView {
    let (t, rules) = (words.t, words.setup.rules);
    let graph = rules.graph();
    let game = short_game(&graph)?;
    let plies = game.plies();
    let frame = |played: usize| {
        let last = played.checked_sub(1).map(|last| plies[last].node);
        let caption = match last.map(|node| graph[node].mover) {
            _ if played == plies.len() => match game.outcome(&graph).winner {
                Winner::Human => t.machine.you_win(),
                Winner::Nobody => t.machine.nobody_wins(),
                Winner::Machine => t.machine.machine_wins(),
            },
            None => t.machine.for_example(),
            Some(Side::Human) => t.play.you(),
            Some(Side::Machine) => t.machine.the_machine(),
        };
        let drawing = position_after(rules, &graph, &plies[..played]);
        view! {
            <div>
                <Picture drawing />
                <b>{caption}</b>
            </div>
        }
    };
    let frames: Vec<_> = ((plies.len() + 1).saturating_sub(MOST_FRAMES)..=plies.len()).map(frame).collect();
    let style = format!("--frames:{}", frames.len());
    Some(view! {
        <div class="film" role="img" aria-label=words.rules() style=style>
            <div>{frames}</div>
        </div>
    })
}

/// The table after these moves, with the last one marked.
pub fn position_after(rules: Rules, graph: &Graph, plies: &[Ply]) -> Drawing {
    if let Rules::Cups(cups) = rules {
        return row(cups, graph, plies);
    }
    let mut line = Line::new(graph);
    for ply in plies {
        line.play(graph, ply.choice);
    }
    diagram::position(rules, graph, line.end(), plies.last().map(|ply| ply.node))
}

/// The best of some random games. They show the rules, and give no trick away.
fn short_game(graph: &Graph) -> Option<Line> {
    let random_game = |number: u64| {
        let (mut dice, mut line) = (Seed(0).dice(number), Line::new(graph));
        while graph[line.end()].outcome.is_none() {
            line.play(graph, dice.index(graph[line.end()].move_count));
        }
        line
    };
    (0..40).map(random_game).min_by_key(|line| (line.outcome(graph).winner != Winner::Human, line.plies().len()))
}

/// The pieces, with those that are taken in their taker's colour and under their number.
fn row(cups: Cups, graph: &Graph, plies: &[Ply]) -> Drawing {
    const STEP: f32 = 44.0;
    let mut drawing = Drawing::new(cups.pieces as f32 * STEP, 84.0);
    let mut taken = 0;
    for ply in plies {
        let amount = cups.takes.amounts().nth(ply.choice).unwrap_or(0);
        let ink = if graph[ply.node].mover == Side::Human { Ink::Human } else { Ink::Blue };
        let (left, width) = (taken as f32 * STEP, amount as f32 * STEP);
        drawing.rect((left + 2.0, 2.0), (width - 4.0, 80.0), Style::wash(ink).outlined(ink, 2.0));
        drawing.text((left + width / 2.0, 18.0), &amount.to_string(), Font::new(24.0).bold(), Ink::Text);
        for place in taken..taken + amount {
            drawing.place(pawn(Style::fill(ink).outlined(Ink::Outline, 3.0)), (place as f32 * STEP, 34.0), 0.44);
        }
        taken += amount;
    }
    for place in taken..cups.pieces {
        drawing.place(piece(3.0), (place as f32 * STEP, 34.0), 0.44);
    }
    drawing
}
