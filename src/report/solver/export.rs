//! The answer as CSV and PDF.

use super::{Answer, number_cell, words};
use crate::export::pdf::Document;
use crate::export::plot::Frame;
use crate::export::table::{Cell, Table};
use crate::export::{Download, csv};
use nimlab_core::solver::comma_list;

const FILE_STEM: &str = "nim-solution";
const BINARY_DIGITS_ACROSS_A_PAGE: u64 = 64;

impl Answer<'_> {
    pub fn csv(self) -> Download {
        let mut tables = vec![self.summary(), self.heap_table()];
        tables.extend(self.binary_table().to_tables(u64::MAX));
        tables.push(self.move_table());
        csv::download(FILE_STEM, &tables, self.t)
    }

    pub fn pdf(self) -> Download {
        let t = self.t.solver;
        let mut document = Document::new(t.export_title(), self.t);
        document.paragraph(&self.rules());
        document.heading(self.verdict());
        document.paragraph(&self.nim_sum());
        document.paragraph(&self.why());
        document.heading(t.position());
        document.drawing(self.bars(Frame { width: Document::WIDTH, height: 170.0, em: 10.0 }));
        document.table(&self.heap_table());
        document.heading(t.in_binary());
        document.paragraph(t.odd_columns());
        for table in self.binary_table().to_tables(BINARY_DIGITS_ACROSS_A_PAGE) {
            document.table(&table);
        }
        document.heading(&t.winning_moves(self.solution.winning_moves.len()));
        document.table(&self.move_table());
        document.paragraph(&self.advice());
        document.download(FILE_STEM)
    }

    fn rules(self) -> String {
        words::rules(self.position.rules, self.position.heaps.len(), self.t)
    }

    fn summary(self) -> Table {
        let t = self.t.solver;
        let next = self.chosen.map(|take| comma_list(&self.position.after(take), ", "));
        let rows = [
            (t.position(), Cell::Text(comma_list(&self.position.heaps, ", "))),
            (t.rules(), Cell::Text(self.rules())),
            (t.verdict(), Cell::Text(self.verdict().to_owned())),
            (t.nim_sum(), number_cell(&self.solution.nim_sum)),
            (t.why(), Cell::Text(self.why().replace("**", ""))),
            (t.next_position(), Cell::Text(next.unwrap_or_default())),
        ];
        let rows = rows.into_iter().map(|(name, cell)| vec![Cell::Text(name.to_owned()), cell]).collect();
        Table { rows, ..Table::new(&[t.export_title()]) }
    }

    fn move_table(self) -> Table {
        let t = self.t.solver;
        let mut table = Table::new(&[t.winning_move(), t.heap_column(), t.take(), t.before(), t.after()]);
        for (number, take) in (1..).zip(&self.solution.winning_moves) {
            let [from, to] = self.sizes(take);
            let mut row = vec![Cell::Count(number), Cell::Count(take.heap as u64 + 1)];
            row.extend([&take.amount, &from, &to].map(number_cell));
            table.rows.push(row);
        }
        table
    }
}
