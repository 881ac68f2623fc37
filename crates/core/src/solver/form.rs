use num_bigint::BigUint;

use super::heap_text::{BadHeap, HeapError, parse_heap, parse_list};
use super::position::{EXAMPLES, Position, comma_list, parse_takes};
use crate::theory::{Convention, Period, Solution, Solver, Take, Unsolved};

/// A longer position has no field for each heap, only the list.
pub const MAX_FIELDS: usize = 9;
/// A fraction of a millisecond, and enough for the period of most take sets.
const WORK_PER_STEP: usize = 20_000;

#[derive(Clone, Debug)]
pub enum Edit {
    Heap(usize, String),
    AddHeap,
    RemoveHeap,
    List(String),
    Takes(String),
    Convention(Convention),
    Load(Position),
    /// Picks the winning move at this index.
    Choose(usize),
    /// Turns the binary table to this page.
    ShowDigits(usize),
    MakeMove,
    UndoMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolverStatus<'a> {
    Solved(&'a Solution),
    Unsolved(Unsolved),
    BadHeap(BadHeap),
    BadTakes,
}

/// What was typed stays as it was typed. The fields and the list show the same heaps: a valid edit
/// of one rewrites the other.
#[derive(Clone, Debug)]
pub struct SolverForm {
    fields: Vec<String>,
    list: String,
    takes: String,
    /// What was last valid.
    position: Position,
    /// The heaps before each move that was made since any were typed.
    trail: Vec<Vec<BigUint>>,
    solver: Solver,
    solution: Result<Solution, Unsolved>,
    chosen: usize,
    digits_page: Option<usize>,
    list_error: Option<BadHeap>,
    first_bad_field: Option<BadHeap>,
}

impl Default for SolverForm {
    fn default() -> Self {
        Self::new(Position::small(EXAMPLES[0].0, EXAMPLES[0].1))
    }
}

impl SolverForm {
    pub fn new(position: Position) -> Self {
        let mut form = Self {
            fields: Vec::new(),
            list: String::new(),
            takes: position.rules.takes.map(|takes| takes.to_string()).unwrap_or_default(),
            trail: Vec::new(),
            solver: Solver::new(position.rules),
            solution: Err(Unsolved::NotYet),
            chosen: 0,
            digits_page: None,
            list_error: None,
            first_bad_field: None,
            position: position.clone(),
        };
        form.show(position.heaps);
        form.advance();
        form
    }

    pub fn edit(&mut self, edit: Edit) {
        if !self.allows(&edit) {
            return;
        }
        if matches!(edit, Edit::Heap(..) | Edit::AddHeap | Edit::RemoveHeap | Edit::List(_)) {
            self.trail.clear();
        }
        match edit {
            Edit::Heap(heap, text) => self.edit_fields(|fields| fields[heap] = text),
            Edit::AddHeap => self.edit_fields(|fields| fields.push(String::new())),
            Edit::RemoveHeap => self.edit_fields(|fields| drop(fields.pop())),
            Edit::List(text) => {
                match parse_list(&text) {
                    Ok(heaps) if heaps.is_empty() => self.show(vec![BigUint::ZERO]),
                    Ok(heaps) => self.show(heaps),
                    Err(error) => self.list_error = Some(error),
                }
                self.list = text;
            }
            Edit::Takes(text) => {
                self.position.rules.takes = parse_takes(&text).unwrap_or(self.position.rules.takes);
                self.takes = text;
            }
            Edit::Convention(convention) => self.position.rules.convention = convention,
            Edit::Load(position) => *self = Self::new(position),
            Edit::Choose(index) => return self.chosen = index,
            Edit::ShowDigits(page) => return self.digits_page = Some(page),
            Edit::MakeMove => {
                if let Some(after) = self.chosen_move().map(|take| self.position.after(take)) {
                    self.trail.push(self.position.heaps.clone());
                    self.show(after);
                }
            }
            Edit::UndoMove => {
                if let Some(before) = self.trail.pop() {
                    self.show(before);
                }
            }
        }
        (self.chosen, self.digits_page) = (0, None);
        self.solver.set_rules(self.position.rules);
        self.advance();
    }

    pub fn allows(&self, edit: &Edit) -> bool {
        match edit {
            Edit::Heap(heap, _) => *heap < self.fields.len(),
            Edit::AddHeap => self.fields.len() < MAX_FIELDS,
            Edit::RemoveHeap => self.fields.len() > 1,
            Edit::MakeMove => self.chosen_move().is_some(),
            Edit::UndoMove => !self.trail.is_empty(),
            _ => true,
        }
    }

    /// One short step towards the solution. Call it again while the form [is busy](Self::is_busy).
    pub fn advance(&mut self) {
        self.solver.advance(WORK_PER_STEP);
        self.solution = self.solver.solve(&self.position.heaps);
    }

    pub fn is_busy(&self) -> bool {
        self.solution == Err(Unsolved::NotYet)
    }

    pub fn status(&self) -> SolverStatus<'_> {
        match (self.list_error.or(self.first_bad_field), &self.solution) {
            (Some(bad), _) => SolverStatus::BadHeap(bad),
            _ if self.has_bad_takes() => SolverStatus::BadTakes,
            (None, Ok(solution)) => SolverStatus::Solved(solution),
            (None, Err(unsolved)) => SolverStatus::Unsolved(*unsolved),
        }
    }

    pub fn chosen_move(&self) -> Option<&Take<BigUint>> {
        let SolverStatus::Solved(solution) = self.status() else { return None };
        solution.winning_moves.get(self.chosen)
    }

    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// `None` until the user turns a page.
    pub fn digits_page(&self) -> Option<usize> {
        self.digits_page
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn period(&self) -> Option<Period> {
        self.solver.period()
    }

    pub fn fields(&self) -> &[String] {
        &self.fields
    }

    pub fn field_error(&self, heap: usize) -> Option<HeapError> {
        parse_heap(self.fields.get(heap)?).err()
    }

    pub fn list(&self) -> &str {
        &self.list
    }

    pub fn list_error(&self) -> Option<BadHeap> {
        self.list_error
    }

    pub fn takes(&self) -> &str {
        &self.takes
    }

    pub fn has_bad_takes(&self) -> bool {
        parse_takes(&self.takes).is_none()
    }

    fn edit_fields(&mut self, change: impl FnOnce(&mut Vec<String>)) {
        change(&mut self.fields);
        let parse = |(heap, text): (usize, &String)| parse_heap(text).map_err(|error| BadHeap { heap, error });
        match self.fields.iter().enumerate().map(parse).collect() {
            Ok(heaps) => self.set_heaps(heaps),
            Err(bad) => self.first_bad_field = Some(bad),
        }
    }

    fn show(&mut self, heaps: Vec<BigUint>) {
        self.fields = heaps.iter().map(BigUint::to_string).collect();
        self.set_heaps(heaps);
    }

    fn set_heaps(&mut self, heaps: Vec<BigUint>) {
        self.list = comma_list(&heaps, ", ");
        (self.list_error, self.first_bad_field) = (None, None);
        self.position.heaps = heaps;
    }
}
