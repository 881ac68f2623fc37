//! Which pages a job has, and what stands around their contents.

use nimlab_core::games::Rules;
use nimlab_core::learning::{Machine, Seed};
use nimlab_core::print::{PrintJob, Sheet};

use super::matchboxes::{self, Grid};
use super::part::Part;
use super::source::Source;
use super::{cups, exercise, hexapawn, nim, noughts, score};
use crate::machine::Words;
use crate::text::{Text, excerpt};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub title: String,
    pub has_name_line: bool,
    pub parts: Vec<Part>,
    /// For the footer. It tells which key goes with which sheet.
    pub origin: String,
}

pub fn sheet_name(sheet: Sheet, rules: Rules, t: &Text) -> &'static str {
    let p = t.print;
    match (sheet, rules) {
        (Sheet::Rules, _) => p.rules(),
        (Sheet::Board, Rules::Cups(_)) => p.mat(),
        (Sheet::Board, Rules::Hexapawn(_)) => p.board(),
        (Sheet::Board, Rules::Noughts(_)) => p.grids(),
        (Sheet::CutOuts, Rules::Cups(_)) => p.coins(),
        (Sheet::CutOuts, Rules::Hexapawn(_)) => p.pawns(),
        (Sheet::CutOuts, Rules::Noughts(_)) => p.bead_list(),
        (Sheet::Diagrams, Rules::Noughts(_)) => p.labels(),
        (Sheet::Diagrams, _) => p.diagrams(),
        (Sheet::Score, _) => p.score(),
        (Sheet::Worksheet, Rules::Cups(_)) => p.cups_worksheet(),
        (Sheet::Worksheet, Rules::Hexapawn(_)) => p.hexapawn_worksheet(),
        (Sheet::Worksheet, Rules::Noughts(_)) => p.noughts_worksheet(),
        (Sheet::Nim, _) => p.nim_worksheet(),
        (Sheet::Puzzles, _) => p.puzzles(),
        (Sheet::Answers, _) => p.answers(),
    }
}

/// `machine` is a new one of the job's set-up.
pub fn pages(job: &PrintJob, machine: &Machine, t: &'static Text) -> Vec<Page> {
    let source = Source { words: Words { t, setup: job.setup }, machine, seed: Seed::from_text(&job.seed) };
    let pages_of_choice = |sheet| match sheet {
        Sheet::Answers => job.keys().into_iter().flat_map(|sheet| pages_of(sheet, true, job, source)).collect(),
        _ => pages_of(sheet, false, job, source),
    };
    job.offered().into_iter().filter(|&sheet| job.wants(sheet)).flat_map(pages_of_choice).collect()
}

fn pages_of(sheet: Sheet, is_key: bool, job: &PrintJob, source: Source) -> Vec<Page> {
    let (words, p) = (source.words, source.words.t.print);
    let name = sheet_name(sheet, job.setup.rules, words.t);
    let title = if is_key { p.key_to(name) } else { name.to_owned() };
    let set = p.set(excerpt(&job.seed));
    let origin = match (sheet, job.setup.rules) {
        (Sheet::Nim, _) => words.t.learners.nim().to_owned(),
        (Sheet::Puzzles, _) => set,
        (Sheet::Worksheet, Rules::Cups(_)) => words.summary(),
        (Sheet::Worksheet, _) => format!("{} · {set}", words.summary()),
        _ => words.summary(),
    };
    let has_name_line = !is_key && matches!(sheet, Sheet::Score | Sheet::Worksheet | Sheet::Nim | Sheet::Puzzles);
    let bodies = bodies(sheet, source, is_key);
    let count = bodies.len();
    let page = |(number, parts)| {
        let title = if count > 1 { p.part(&title, number, count) } else { title.clone() };
        Page { title, has_name_line, parts, origin: origin.clone() }
    };
    (1..).zip(bodies).map(page).collect()
}

/// What is on each of the sheet's pages.
fn bodies(sheet: Sheet, source: Source, is_key: bool) -> Vec<Vec<Part>> {
    let t = source.words.t;
    let exercise = |tasks: Vec<exercise::Task>| vec![exercise::worksheet(tasks, is_key)];
    match (sheet, source.words.setup.rules) {
        (Sheet::Rules, Rules::Cups(game)) => vec![cups::rules(source, game)],
        (Sheet::Rules, Rules::Hexapawn(game)) => vec![hexapawn::rules(source, game)],
        (Sheet::Rules, Rules::Noughts(game)) => vec![noughts::rules(source, game)],
        (Sheet::Board, Rules::Cups(game)) => cups::mat(source, game),
        (Sheet::Board, Rules::Hexapawn(game)) => vec![hexapawn::board(game, t)],
        (Sheet::Board, Rules::Noughts(_)) => vec![noughts::grids(t)],
        (Sheet::CutOuts, Rules::Cups(game)) => cups::cut_outs(source, game),
        (Sheet::CutOuts, Rules::Hexapawn(game)) => hexapawn::cut_outs(source, game),
        (Sheet::CutOuts, Rules::Noughts(_)) => vec![noughts::bead_list(source)],
        (Sheet::Diagrams, Rules::Noughts(_)) => matchboxes::diagrams(source, noughts::LABELS, t.print.labels_note()),
        (Sheet::Diagrams, _) => matchboxes::diagrams(source, Grid::LARGE, t.print.diagrams_note()),
        (Sheet::Score, _) => vec![score::sheet(t)],
        (Sheet::Worksheet, Rules::Cups(game)) => exercise(cups::tasks(source, game, is_key)),
        (Sheet::Worksheet, Rules::Hexapawn(_)) => exercise(hexapawn::tasks(source, is_key)),
        (Sheet::Worksheet, Rules::Noughts(_)) => exercise(noughts::tasks(source, is_key)),
        (Sheet::Nim, _) => exercise(nim::tasks(is_key, t)),
        (Sheet::Puzzles, _) => vec![nim::puzzle_sheet(source.seed, is_key, t)],
        (Sheet::Answers, _) => Vec::new(),
    }
}
