//! Numbers one below another in binary.

use num_bigint::BigUint;

use crate::export::table::{Cell, Table};

/// Wider tables are shown a page at a time.
pub const BITS_PER_PAGE: u64 = 8;
const MOST_COLUMNS_ON_PAPER: u64 = 12;

#[derive(Clone, PartialEq)]
pub struct BinaryTable {
    /// Headings of the columns before the bits.
    pub head: Vec<&'static str>,
    /// Each number with its labels. The last is the nim-sum of the others.
    pub rows: Vec<(Vec<String>, BigUint)>,
}

impl BinaryTable {
    pub fn pages(&self) -> usize {
        self.width().div_ceil(BITS_PER_PAGE) as usize
    }

    /// Page 0 has the highest columns. Unless another is `wanted`, the one shown has the highest odd
    /// column, which decides the move.
    pub fn page(&self, wanted: Option<usize>) -> usize {
        let bits = self.rows.last().map_or(0, |(_, nim_sum)| nim_sum.bits());
        wanted.unwrap_or(if bits == 0 { 0 } else { ((self.width() - bits) / BITS_PER_PAGE) as usize })
    }

    /// Each bit on that page, and whether its column holds an odd number of ones.
    pub fn columns_on(&self, page: usize) -> Vec<(u64, bool)> {
        let is_odd = |bit| self.rows.last().is_some_and(|(_, nim_sum)| nim_sum.bit(bit));
        self.columns(page, BITS_PER_PAGE).into_iter().map(|bit| (bit, is_odd(bit))).collect()
    }

    /// With a column for each bit while they fit across a sheet of paper, and beyond that with the
    /// digits as text, in one table for each `digits_per_table`.
    pub fn to_tables(&self, digits_per_table: u64) -> Vec<Table> {
        let width = self.width();
        let table = |page| {
            let bits = self.columns(page, digits_per_table);
            let mut table = Table::new(&self.head);
            match bits[..] {
                [high, .., low] if width > MOST_COLUMNS_ON_PAPER => table.head.push(format!("2^{high} … 2^{low}")),
                [only] if width > MOST_COLUMNS_ON_PAPER => table.head.push(format!("2^{only}")),
                _ => table.head.extend(bits.iter().map(|bit| (1_u32 << bit).to_string())),
            }
            for (labels, number) in &self.rows {
                let mut row: Vec<Cell> = labels.iter().cloned().map(Cell::Text).collect();
                let digits = bits.iter().map(|&bit| u8::from(number.bit(bit)));
                if width > MOST_COLUMNS_ON_PAPER {
                    row.push(Cell::Text(digits.map(|digit| char::from(b'0' + digit)).collect()));
                } else {
                    row.extend(digits.map(|digit| Cell::Count(digit.into())));
                }
                table.rows.push(row);
            }
            table
        };
        (0..width.div_ceil(digits_per_table) as usize).map(table).collect()
    }

    fn width(&self) -> u64 {
        self.rows.iter().map(|(_, number)| number.bits()).fold(1, u64::max)
    }

    fn columns(&self, page: usize, count: u64) -> Vec<u64> {
        let end = self.width().saturating_sub(page as u64 * count);
        (end.saturating_sub(count)..end).rev().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(numbers: [u64; 3]) -> BinaryTable {
        BinaryTable { head: Vec::new(), rows: numbers.map(|number| (Vec::new(), number.into())).to_vec() }
    }

    #[test]
    fn it_opens_at_the_highest_odd_column() {
        let table = table([1 << 30 | 1 << 6, 1 << 30, 1 << 6]);
        assert_eq!((table.pages(), table.page(None)), (4, 3));
        assert!(table.columns_on(3).contains(&(6, true)));
        assert!(table.columns_on(1).iter().all(|&(_, is_odd)| !is_odd));
    }

    #[test]
    fn long_numbers_are_split_over_tables_without_losing_a_digit() {
        let tables = table([0x1_2345_6789, 1, 0x1_2345_6788]).to_tables(16);
        let row = |index: usize| {
            tables.iter().map(|table| table.rows[index][0].shown(crate::text::Text::english())).collect::<String>()
        };
        assert_eq!([row(0), row(1)], [format!("{:b}", 0x1_2345_6789_u64), format!("{:033b}", 1)]);
    }
}
