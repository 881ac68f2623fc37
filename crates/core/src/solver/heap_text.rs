//! Heap sizes as people type and paste them.

use num_bigint::BigUint;

use crate::typed::plain;

pub const MAX_DIGITS: usize = 200;
pub const MAX_HEAPS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeapError {
    Negative,
    Fraction,
    NotANumber,
    TooManyDigits,
    /// `3,4,5` in the field of one heap.
    SeveralNumbers,
    /// `1,000` in a list: one heap or two?
    Ambiguous,
    /// This heap is the first beyond [`MAX_HEAPS`].
    TooManyHeaps,
}

/// What is wrong, and at which index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadHeap {
    pub heap: usize,
    pub error: HeapError,
}

/// Reads one heap. Blank is 0, and thousands may be set apart in any one way.
pub fn parse_heap(text: &str) -> Result<BigUint, HeapError> {
    let text = plain(text);
    let text = text.trim();
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let mark = unsigned.chars().find(|c| !c.is_ascii_digit());
    let groups: Vec<&str> = unsigned.split(is_mark).collect();
    let is_numeric = groups.iter().all(|group| group.bytes().all(|byte| byte.is_ascii_digit()));
    if !is_numeric || (!text.is_empty() && groups.iter().all(|group| group.is_empty())) {
        return Err(HeapError::NotANumber);
    }
    if text.starts_with('-') {
        return Err(HeapError::Negative);
    }
    if let Some(mark) = mark.filter(|&mark| !is_in_thousands(unsigned, mark)) {
        return Err(match (mark, groups.len()) {
            ('.', _) | (',', 2) => HeapError::Fraction,
            _ => HeapError::SeveralNumbers,
        });
    }
    let digits = groups.concat();
    let digits = digits.trim_start_matches('0');
    if digits.len() > MAX_DIGITS {
        return Err(HeapError::TooManyDigits);
    }
    Ok(digits.bytes().fold(BigUint::ZERO, |size, digit| size * 10_u32 + u32::from(digit - b'0')))
}

/// Reads a list of heaps. A blank cell between two separators is an empty heap.
pub fn parse_list(text: &str) -> Result<Vec<BigUint>, BadHeap> {
    let text = plain(text);
    let is_gap = |c: char| c == ',' || c == ';' || c.is_whitespace();
    let mut rest = text.trim_matches(|c: char| c.is_whitespace() || "()[]{}".contains(c));
    let mut heaps = Vec::new();
    while let Some(start) = rest.find(|c| !is_gap(c)) {
        let (gap, from_item) = rest.split_at(start);
        let (item, after) = from_item.split_at(from_item.find(is_gap).unwrap_or(from_item.len()));
        let count = |marks: &[u8]| gap.bytes().filter(|byte| marks.contains(byte)).count();
        let separators = count(b",;").max(count(b"\t")).max(count(b"\n"));
        let blanks = separators.saturating_sub(usize::from(!heaps.is_empty()));

        let heap = heaps.len() + blanks;
        if heap >= MAX_HEAPS {
            return Err(BadHeap { heap: MAX_HEAPS, error: HeapError::TooManyHeaps });
        }
        let size = parse_heap(item).map_err(|error| BadHeap { heap, error })?;
        if !heaps.is_empty() && matches!(gap, "," | " ") && item.len() == 3 && item.starts_with('0') {
            return Err(BadHeap { heap: heap - 1, error: HeapError::Ambiguous });
        }
        heaps.resize(heap, BigUint::ZERO);
        heaps.push(size);
        rest = after;
    }
    Ok(heaps)
}

fn is_mark(c: char) -> bool {
    matches!(c, ',' | '.' | '\'' | ';') || c.is_whitespace()
}

fn is_in_thousands(number: &str, mark: char) -> bool {
    let mut groups = number.split(mark);
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    matches!(mark, ',' | '.' | '\'' | ' ')
        && groups.next().is_some_and(|first| matches!(first.len(), 1..=3) && !first.starts_with('0'))
        && groups.all(|group| group.len() == 3 && is_digits(group))
}

pub fn comma_list(items: &[impl ToString], comma: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(comma)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theory::samples::Samples;

    fn sizes(sizes: &[u32]) -> Vec<BigUint> {
        sizes.iter().map(|&size| size.into()).collect()
    }

    #[test]
    fn a_heap_may_be_written_in_thousands() {
        for text in ["1000", "1,000", "1.000", "1 000", "1\u{202f}000", "1’000", " +01000 ", "１０００"] {
            assert_eq!(parse_heap(text), Ok(1000_u32.into()), "{text}");
        }
        assert_eq!(parse_heap(" "), Ok(BigUint::ZERO));
    }

    #[test]
    fn a_bad_heap_is_told_apart_by_its_cause() {
        for (texts, error) in [
            (&["-3", "−3", "-2.5"][..], HeapError::Negative),
            (&["2.5", "2,5", "0.500", ".5", "1234.567"], HeapError::Fraction),
            (&["abc", "1e5", "-", ".", "3x", "=1+1"], HeapError::NotANumber),
            (&["3 4", "3,4,5", "3;400", "1,000.000"], HeapError::SeveralNumbers),
        ] {
            for text in texts {
                assert_eq!(parse_heap(text), Err(error), "{text}");
            }
        }
    }

    #[test]
    fn the_limits_are_inclusive() {
        let nines = "9".repeat(MAX_DIGITS);
        assert_eq!(parse_heap(&nines).unwrap().to_string(), nines);
        assert_eq!(parse_heap(&(nines + "9")), Err(HeapError::TooManyDigits));
        assert_eq!(parse_list(&"1,".repeat(MAX_HEAPS)), Ok(sizes(&[1; MAX_HEAPS])));
        let error = parse_list(&"1,".repeat(MAX_HEAPS + 1)).unwrap_err().error;
        assert_eq!(error, HeapError::TooManyHeaps);
    }

    #[test]
    fn a_list_is_read_however_it_was_typed_or_pasted() {
        for text in [
            "3,4,5",
            "3 4 5",
            "3;4;5",
            "(3, 4, 5)",
            "[3,4,5]",
            "3\t4\t5\n",
            "3\r\n4\r\n5\r\n",
            "3,\n4,\n5",
            "  3 ,\u{a0}4  5",
            "3,4,5,",
            "３，４、５",
            "\u{feff}3,4,5",
        ] {
            assert_eq!(parse_list(text), Ok(sizes(&[3, 4, 5])), "{text}");
        }
        assert_eq!(parse_list("100,200,300"), Ok(sizes(&[100, 200, 300])));
        assert_eq!(parse_list("1.000; 2"), Ok(sizes(&[1000, 2])));
    }

    #[test]
    fn blank_cells_keep_their_places() {
        assert_eq!(parse_list(",3,,1"), Ok(sizes(&[0, 3, 0, 1])));
        assert_eq!(parse_list("3\t\t1"), Ok(sizes(&[3, 0, 1])));
    }

    #[test]
    fn an_error_in_a_list_names_its_heap() {
        let bad = |heap, error| Err(BadHeap { heap, error });
        assert_eq!(parse_list("5, 1,000"), bad(1, HeapError::Ambiguous));
        assert_eq!(parse_list("1 050"), bad(0, HeapError::Ambiguous));
        assert_eq!(parse_list("1,,-3"), bad(2, HeapError::Negative));
    }

    #[test]
    fn any_text_is_refused_or_survives_a_round_trip() {
        let pieces = ["0", "7", "000", "123", ",", ";", ".", " ", "\t", "\n", "-", "(", "５", "ß", "\u{a0}"];
        let mut samples = Samples::new(6);
        for _ in 0..30_000 {
            let text = samples.text(&pieces, 9);
            if let Ok(size) = parse_heap(&text) {
                assert_eq!(parse_heap(&size.to_string()), Ok(size));
            }
            if let Ok(heaps) = parse_list(&text) {
                let written: Vec<String> = heaps.iter().map(BigUint::to_string).collect();
                assert_eq!(parse_list(&written.join(",")), Ok(heaps), "{text}");
            }
        }
    }
}
