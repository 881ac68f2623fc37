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
                let next = comma_list(&self.position.after(take).heaps, ", ");
                let advice = t.advice(take.amount.to_string(), take.heap + 1, next);
                self.how_found(take).map_or(advice.clone(), |how| format!("{how} {advice}"))
            }
            None if self.solution.reason == Reason::GameOver => t.no_move().to_owned(),
            None => t.no_winning_move().to_owned(),
        }
    }

    /// The sum that finds the move, unless the misère ending decides it.
    fn how_found(self, take: &Take<BigUint>) -> Option<String> {
        let (t, value, nim_sum) = (self.t.solver, &self.solution.values[take.heap], &self.solution.nim_sum);
        let [value, nim_sum, left] = [value, nim_sum, &(value.clone() ^ nim_sum)].map(words::abbreviated);
        let sum = format!("{value} ⊕ {nim_sum} = **{left}**");
        let how = if self.has_grundy_values() { t.value_to_leave(sum) } else { t.size_to_leave(sum) };
        (self.solution.reason == Reason::NimSum).then_some(how)
    }

    /// `Heap 1: 3 → 1`, or `Heap 1: 9 → 4+4`.
    pub fn move_label(self, take: &Take<BigUint>) -> String {
        let from = words::abbreviated(&self.position.heaps[take.heap]);
        let to = self.position.left_by(take).iter().map(words::abbreviated).collect::<Vec<_>>().join("+");
        self.t.shell.labelled(self.t.solver.heap(take.heap + 1), format!("{from} → {to}"))
    }

    /// The heaps now and after the chosen move, in full.
    pub fn heap_table(self) -> Table {
        let t = self.t.solver;
        let (heaps, rules) = (&self.position.heaps, &self.position.rules);
        let mut table = Table::new(&[t.heap_column(), t.size()]);
        table.head.extend(self.has_grundy_values().then(|| t.value().to_owned()));
        table.head.extend(self.chosen.map(|_| t.after_the_move().to_owned()));
        table.head.extend(rules.is_sum().then(|| t.rules().to_owned()));
        for (heap, (size, value)) in heaps.iter().zip(&self.solution.values).enumerate() {
            let mut row = vec![Cell::Count(heap as u64 + 1), number_cell(size)];
            row.extend(self.has_grundy_values().then(|| number_cell(value)));
            row.extend(
                self.chosen.map(|take| if take.heap == heap { self.left_cell(take) } else { number_cell(size) }),
            );
            row.extend(rules.is_sum().then(|| Cell::Text(words::rule_name(rules.of(heap), self.t))));
            table.rows.push(row);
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
        !self.position.rules.is_plain()
    }

    /// What a move leaves of its heap.
    pub fn left_cell(self, take: &Take<BigUint>) -> Cell {
        match &self.position.left_by(take)[..] {
            [size] => number_cell(size),
            parts => Cell::Text(comma_list(parts, "+")),
        }
    }
}

/// The solver's fields of the `nimlab:state` message.
pub fn message(form: &SolverForm, t: &Text) -> Value {
    let answer = Answer::of(form, t);
    let moves = answer.map(|answer| {
        let fields = |take: &Take<BigUint>| {
            let (from, to) =
                (answer.position.heaps[take.heap].to_string(), comma_list(&answer.position.left_by(take), "+"));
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
