//! A solved position, as the screen, the downloads and the embedding message show it.

use nimlab_core::solver::{Position, SolverForm, SolverStatus, comma_list};
use nimlab_core::theory::{Period, Reason, Solution, Take};
use num_bigint::BigUint;
use serde_json::{Value, json};

use crate::export::table::{Cell, Table};
use crate::nim::{BinaryTable, words};
use crate::text::Text;

#[derive(Clone, Copy)]
pub struct Answer<'a> {
    pub position: &'a Position,
    pub solution: &'a Solution,
    /// The first winning move, unless the user has picked another.
    pub chosen: Option<&'a Take<BigUint>>,
    period: Option<Period>,
    pub t: &'a Text,
}

impl<'a> Answer<'a> {
    pub fn of(form: &'a SolverForm, t: &'a Text) -> Option<Self> {
        let SolverStatus::Solved(solution) = form.status() else { return None };
        Some(Self { position: form.position(), solution, chosen: form.chosen_move(), period: form.period(), t })
    }

    pub fn verdict(self) -> &'static str {
        let t = self.t.solver;
        match (self.solution.reason, self.solution.winning) {
            (Reason::GameOver, true) => t.over_and_won(),
            (Reason::GameOver, false) => t.over_and_lost(),
            (_, true) => t.winning(),
            (_, false) => t.losing(),
        }
    }

    /// Written out as a sum where that is short.
    pub fn nim_sum(self) -> String {
        let Solution { values, nim_sum, .. } = self.solution;
        let is_short = values.len() <= 9 && values.iter().all(|value| value.bits() <= 20);
        words::nim_sum(&comma_list(if is_short { values } else { &[] }, " ⊕ "), &nim_sum.to_string(), self.t)
    }

    pub fn why(self) -> String {
        let t = self.t.solver;
        let why = match (self.solution.reason, self.solution.winning) {
            (Reason::GameOver, true) => return t.why_over_and_won().to_owned(),
            (Reason::GameOver, false) => return t.why_over_and_lost().to_owned(),
            (Reason::NimSum, true) => t.why_not_zero(),
            (Reason::NimSum, false) => t.why_zero(),
            (Reason::MisereLastLargeHeap, _) => t.why_last_large_heap(),
            (Reason::MisereOnlyOnes, true) => t.why_even_ones(),
            (Reason::MisereOnlyOnes, false) => t.why_odd_ones(),
        };
        let values = self.has_grundy_values().then(|| t.grundy_values_count());
        let period = self.period.map(|period| words::period(period, self.t));
        let sentences = [Some(why), values, period.as_deref()];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// What the chosen move is, in full, or why there is none.
    pub fn advice(self) -> String {
        let t = self.t.solver;
        match self.chosen {
            Some(take) => {
                t.advice(take.amount.to_string(), take.heap + 1, comma_list(&self.position.after(take), ", "))
            }
            None if self.solution.reason == Reason::GameOver => t.no_move().to_owned(),
            None => t.no_winning_move().to_owned(),
        }
    }

    /// `Heap 1: 3 → 1`
    pub fn move_label(self, take: &Take<BigUint>) -> String {
        let [from, to] = self.sizes(take).map(|size| words::abbreviated(&size));
        format!("{}: {from} → {to}", self.t.solver.heap(take.heap + 1))
    }

    /// The heaps now and after the chosen move, in full.
    pub fn heap_table(self) -> Table {
        let t = self.t.solver;
        let after = self.chosen.map(|take| self.position.after(take));
        let columns = [
            (t.size(), Some(&self.position.heaps)),
            (t.value(), self.has_grundy_values().then_some(&self.solution.values)),
            (t.after_the_move(), after.as_ref()),
        ];
        let mut table = Table::new(&[t.heap_column()]);
        table.rows = (1..=self.position.heaps.len()).map(|heap| vec![Cell::Count(heap as u64)]).collect();
        for (name, numbers) in columns {
            let Some(numbers) = numbers else { continue };
            table.head.push(name.to_owned());
            table.rows.iter_mut().zip(numbers).for_each(|(row, number)| row.push(number_cell(number)));
        }
        table
    }

    /// The heaps' values in binary. Long sizes among the labels are abbreviated.
    pub fn binary_table(self) -> BinaryTable {
        let t = self.t.solver;
        let row = |name: String, size: String, value: &BigUint| {
            let size = self.has_grundy_values().then_some(size);
            ([Some(name), size, Some(words::abbreviated(value))].into_iter().flatten().collect(), value.clone())
        };
        let heaps = self.position.heaps.iter().zip(&self.solution.values).enumerate();
        let mut rows: Vec<_> =
            heaps.map(|(heap, (size, value))| row(t.heap(heap + 1), words::abbreviated(size), value)).collect();
        rows.push(row(t.nim_sum().to_owned(), "–".to_owned(), &self.solution.nim_sum));
        let mut head = vec![t.heap_column(), t.size()];
        head.extend(self.has_grundy_values().then(|| t.value()));
        BinaryTable { head, rows }
    }

    fn has_grundy_values(self) -> bool {
        self.position.rules.takes.is_some()
    }

    /// A heap before and after a move.
    pub fn sizes(self, take: &Take<BigUint>) -> [BigUint; 2] {
        let from = &self.position.heaps[take.heap];
        [from.clone(), from.clone() - &take.amount]
    }
}

/// The solver's fields of the `nimlab:state` message.
pub fn message(form: &SolverForm, t: &Text) -> Value {
    let answer = Answer::of(form, t);
    let moves = answer.map(|answer| {
        let fields = |take: &Take<BigUint>| {
            let [from, to] = answer.sizes(take).map(|size| size.to_string());
            json!({"heap": take.heap + 1, "from": from, "to": to})
        };
        Value::Array(answer.solution.winning_moves.iter().map(fields).collect())
    });
    json!({
        "busy": form.is_busy(),
        "error": words::problem(form, t),
        "winning": answer.map(|answer| answer.solution.winning),
        "nimSum": answer.map(|answer| answer.solution.nim_sum.to_string()),
        "winningMoves": moves,
    })
}

pub fn number_cell(number: &BigUint) -> Cell {
    u64::try_from(number).map_or_else(|_| Cell::Text(number.to_string()), Cell::Count)
}

#[cfg(test)]
mod tests {
    use nimlab_core::solver::Edit;

    use super::*;

    fn form(list: &str) -> SolverForm {
        let mut form = SolverForm::default();
        form.edit(Edit::List(list.to_owned()));
        form
    }

    #[test]
    fn the_message_counts_heaps_from_one_and_gives_sizes_as_strings() {
        let moves = json!([{"heap": 2, "from": "3", "to": "1"}]);
        let expected = json!({"busy": false, "error": null, "winning": true, "nimSum": "2", "winningMoves": moves});
        assert_eq!(message(&form("0 3 0 1"), Text::english()), expected);
    }

    #[test]
    fn a_bad_heap_gives_an_error_and_no_answer() {
        let message = message(&form("1 x"), Text::english());
        assert!(message["error"].as_str().unwrap().starts_with("Heap 2: "));
        assert_eq!(message["winning"], Value::Null);
    }
}
