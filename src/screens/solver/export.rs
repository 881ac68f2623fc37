//! The answer as CSV and PDF.

use nimlab_core::solver::comma_list;

use super::answer::{Answer, number_cell};
use super::bars::bars;
use crate::export::document::{Document, Part};
use crate::export::plot::Frame;
use crate::export::table::{Cell, Table};
use crate::export::{Download, csv, markup};
use crate::nim::words;

const FILE_STEM: &str = "nim-solution";
const MOST_MOVES_ON_PAPER: usize = 500;
const BINARY_DIGITS_ACROSS_A_PAGE: u64 = 64;

pub fn csv(answer: Answer) -> Download {
    let mut tables = vec![summary(answer), answer.heap_table()];
    tables.extend(answer.binary_table().to_tables(u64::MAX));
    tables.push(move_table(answer));
    csv::download(FILE_STEM, &tables, answer.t)
}

pub fn document(answer: Answer) -> Document {
    let t = answer.t.solver;
    let mut document = Document::new(t.export_title(), FILE_STEM);
    document.paragraph(&rules(answer));
    document.heading(answer.verdict());
    document.paragraph(&answer.nim_sum());
    document.paragraph(&answer.why());
    document.heading(t.position());
    document.add(Part::Drawing(bars(answer, Frame { width: Document::WIDTH, height: 170.0, em: 10.0 })));
    document.add(Part::Table(answer.heap_table()));
    document.heading(t.in_binary());
    document.paragraph(t.odd_columns());
    for table in answer.binary_table().to_tables(BINARY_DIGITS_ACROSS_A_PAGE) {
        document.add(Part::Digits(table));
    }
    document.heading(&t.winning_moves(answer.solution.winning_moves.len()));
    let mut moves = move_table(answer);
    if moves.rows.len() > MOST_MOVES_ON_PAPER {
        moves.rows.truncate(MOST_MOVES_ON_PAPER);
        document.paragraph(&t.first_moves(MOST_MOVES_ON_PAPER));
    }
    document.add(Part::Table(moves));
    document.paragraph(&answer.advice());
    document
}

fn rules(answer: Answer) -> String {
    let (rules, t) = (&answer.position.rules, answer.t);
    [vec![words::rules(rules, answer.position.heaps.len(), t)], words::own_rules(rules, t)].concat().join(" ")
}

fn summary(answer: Answer) -> Table {
    let t = answer.t.solver;
    let next = answer.chosen.map(|take| comma_list(&answer.position.after(take).heaps, ", "));
    let rows = [
        (t.position(), Cell::Text(comma_list(&answer.position.heaps, ", "))),
        (t.rules(), Cell::Text(rules(answer))),
        (t.verdict(), Cell::Text(answer.verdict().to_owned())),
        (t.nim_sum(), number_cell(&answer.solution.nim_sum)),
        (t.why(), Cell::Text(markup::plain(&answer.why()))),
        (t.next_position(), Cell::Text(next.unwrap_or_default())),
    ];
    let rows = rows.into_iter().map(|(name, cell)| vec![Cell::Text(name.to_owned()), cell]).collect();
    Table { rows, ..Table::new(&[t.export_title()]) }
}

fn move_table(answer: Answer) -> Table {
    let t = answer.t.solver;
    let mut table = Table::new(&[t.winning_move(), t.heap_column(), t.take(), t.before(), t.after()]);
    for (number, take) in (1..).zip(&answer.solution.winning_moves) {
        let mut row = vec![Cell::Count(number), Cell::Count(take.heap as u64 + 1)];
        row.extend([number_cell(&take.amount), number_cell(&answer.position.heaps[take.heap]), answer.left_cell(take)]);
        table.rows.push(row);
    }
    table
}
