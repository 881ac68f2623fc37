//! The addition and multiplication tables.

use crate::theory::Nimber;

/// The sizes at which both tables are closed, so that they show a field.
pub const TABLE_SIZES: [u8; 3] = [2, 4, 16];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Sum,
    Product,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operands {
    pub row: u8,
    pub column: u8,
}

impl Operation {
    pub fn at(self, cell: Operands) -> u128 {
        let (a, b) = (Nimber(cell.row.into()), Nimber(cell.column.into()));
        match self {
            Self::Sum => (a + b).0,
            Self::Product => (a * b).0,
        }
    }
}

impl Operands {
    /// Whether `other` is straight above or to the left: the cells whose mex this cell's sum is.
    fn looks_at(self, other: Self) -> bool {
        (other.row == self.row && other.column < self.column) || (other.column == self.column && other.row < self.row)
    }

    /// The sums in those cells, from the least up and without repeats.
    pub fn excluded_sums(self) -> Vec<u128> {
        let is_excluded = |&sum: &u8| sum ^ self.row < self.column || sum ^ self.column < self.row;
        (0..=u8::MAX).filter(is_excluded).map(u128::from).collect()
    }
}

/// Which table is shown, and what is marked in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OperationTable {
    pub operation: Operation,
    /// One of [`TABLE_SIZES`].
    pub size: u8,
    pub chosen: Operands,
    /// Marked in place of what lies behind the chosen cell.
    pub law: Option<Law>,
}

impl Default for OperationTable {
    fn default() -> Self {
        Self { operation: Operation::Sum, size: 16, chosen: Operands { row: 3, column: 5 }, law: None }
    }
}

impl OperationTable {
    /// Chooses the cell, or the nearest one that the table has.
    pub fn choose(&mut self, row: u8, column: u8) {
        self.chosen = Operands { row: row.min(self.size - 1), column: column.min(self.size - 1) };
        self.law = None;
    }

    pub fn resize(&mut self, size: u8) {
        let Self { chosen, law, .. } = *self;
        self.size = size;
        self.choose(chosen.row, chosen.column);
        self.law = law;
    }

    pub fn marks(self, cell: Operands) -> bool {
        match self.law {
            Some(law) => law.shows_in(self.operation, cell),
            None => self.operation == Operation::Sum && self.chosen.looks_at(cell),
        }
    }
}

/// A law of the field that shows as a pattern of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Law {
    /// 0 in a sum and 1 in a product change nothing.
    Identity,
    /// Where the result is that identity: for sums, the diagonal.
    Inverses,
}

impl Law {
    fn shows_in(self, operation: Operation, cell: Operands) -> bool {
        let identity = u8::from(operation == Operation::Product);
        match self {
            Self::Identity => cell.row == identity || cell.column == identity,
            Self::Inverses => operation.at(cell) == identity.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theory::mex;

    fn cells(size: u8) -> impl Iterator<Item = Operands> {
        (0..size).flat_map(move |row| (0..size).map(move |column| Operands { row, column }))
    }

    #[test]
    fn a_sum_is_the_mex_of_the_cells_that_it_looks_at() {
        for cell in cells(16) {
            let seen = cells(16).filter(|&other| cell.looks_at(other));
            let mut seen: Vec<u128> = seen.map(|other| Operation::Sum.at(other)).collect();
            seen.sort_unstable();
            seen.dedup();
            assert_eq!(cell.excluded_sums(), seen);
            assert_eq!(mex(&seen), Operation::Sum.at(cell));
        }
    }

    #[test]
    fn each_table_is_a_field() {
        for size in TABLE_SIZES {
            assert!(cells(size).all(|cell| Operation::Product.at(cell) < size.into()));
            let inverses = |operation| cells(size).filter(move |&c| Law::Inverses.shows_in(operation, c));
            assert!(inverses(Operation::Sum).map(|c| (c.row, c.column)).eq((0..size).zip(0..size)));
            assert!(inverses(Operation::Product).map(|cell| cell.row).eq(1..size));
        }
    }
}
