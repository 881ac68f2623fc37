//! The paper kit and the worksheets, as pages of escaped HTML. Drawings here are in millimetres.

mod cups;
mod cut_outs;
mod exercise;
mod hexapawn;
mod nim;
mod page;
mod score;
#[cfg(test)]
mod tests;

use crate::machine::Words;
use crate::text::Text;
use nimlab_core::games::Rules;
use nimlab_core::learning::{Machine, Seed};
use nimlab_core::print::{PrintJob, Sheet};
use page::Page;

/// What the sheets of one game are made from.
#[derive(Clone, Copy)]
struct Source<'a> {
    words: Words,
    /// Untrained.
    machine: &'a Machine,
    seed: Seed,
}

pub fn sheet_name(sheet: Sheet, rules: Rules, t: &Text) -> &'static str {
    let p = t.print;
    match (sheet, rules) {
        (Sheet::Rules, _) => p.rules(),
        (Sheet::Board, Rules::Cups(_)) => p.mat(),
        (Sheet::Board, Rules::Hexapawn(_)) => p.board(),
        (Sheet::CutOuts, Rules::Cups(_)) => p.coins(),
        (Sheet::CutOuts, Rules::Hexapawn(_)) => p.pawns(),
        (Sheet::Diagrams, _) => p.diagrams(),
        (Sheet::Score, _) => p.score(),
        (Sheet::Worksheet, Rules::Cups(_)) => p.cups_worksheet(),
        (Sheet::Worksheet, Rules::Hexapawn(_)) => p.hexapawn_worksheet(),
        (Sheet::Nim, _) => p.nim_worksheet(),
        (Sheet::Puzzles, _) => p.puzzles(),
        (Sheet::Answers, _) => p.answers(),
    }
}

/// One piece of HTML for each page. `machine` is a new one of the job's set-up.
pub fn pages(job: &PrintJob, machine: &Machine, t: &'static Text) -> Vec<String> {
    let source = Source { words: Words { t, setup: job.setup }, machine, seed: Seed::from_text(&job.seed) };
    let mut pages = Vec::new();
    for sheet in job.offered().into_iter().filter(|&sheet| job.wants(sheet)) {
        let is_key = sheet == Sheet::Answers;
        for sheet in if is_key { job.keys() } else { vec![sheet] } {
            let bodies = bodies(sheet, source, is_key);
            pages.extend(bodies.iter().enumerate().map(|(index, body)| {
                Page { sheet, is_key, number: index + 1, of: bodies.len(), body }.to_html(job, source.words)
            }));
        }
    }
    pages
}

fn bodies(sheet: Sheet, source: Source, is_key: bool) -> Vec<String> {
    let t = source.words.t;
    let exercise = |tasks: Vec<exercise::Task>| vec![exercise::to_html(&tasks, is_key)];
    match (sheet, source.words.setup.rules) {
        (Sheet::Rules, Rules::Cups(game)) => vec![cups::rules(source, game)],
        (Sheet::Rules, Rules::Hexapawn(game)) => vec![hexapawn::rules(source, game)],
        (Sheet::Board, Rules::Cups(game)) => cups::mat(source, game),
        (Sheet::Board, Rules::Hexapawn(game)) => vec![hexapawn::board(game, t)],
        (Sheet::CutOuts, Rules::Cups(game)) => cups::cut_outs(source, game),
        (Sheet::CutOuts, Rules::Hexapawn(game)) => hexapawn::cut_outs(source, game),
        (Sheet::Diagrams, _) => hexapawn::diagrams(source),
        (Sheet::Score, _) => vec![score::sheet(t)],
        (Sheet::Worksheet, Rules::Cups(game)) => exercise(cups::tasks(source, game, is_key)),
        (Sheet::Worksheet, Rules::Hexapawn(_)) => exercise(hexapawn::tasks(source, is_key)),
        (Sheet::Nim, _) => exercise(nim::tasks(is_key, t)),
        (Sheet::Puzzles, _) => vec![nim::puzzle_sheet(source.seed, is_key, t)],
        (Sheet::Answers, _) => Vec::new(),
    }
}
