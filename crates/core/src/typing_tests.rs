//! Every field reads what other keyboards type.

use crate::links::parse_whole;
use crate::nimbers::calculator::evaluate;
use crate::nimbers::heap_game::HeapGame;
use crate::solver::{parse_list, parse_rules, parse_takes};

#[test]
fn rules_take_the_marks_of_arabic_and_chinese_keyboards() {
    for rules in ["٫٧٧؛ ١،٢", "。77；1，2", "\u{2066}.77; 1,2\u{2069}"] {
        assert_eq!(parse_rules(rules).unwrap(), parse_rules(".77;1,2").unwrap(), "{rules}");
    }
}

#[test]
fn every_field_takes_the_digits_of_other_scripts() {
    for twelve in ["１２", "١٢", "۱۲", "१२", "১২", "๑๒", "\u{200f}12"] {
        assert_eq!(parse_whole(twelve), Some(12), "{twelve}");
        assert_eq!(parse_list(twelve), parse_list("12"), "{twelve}");
        assert_eq!(parse_takes(twelve), parse_takes("12"), "{twelve}");
        assert_eq!(evaluate(twelve), evaluate("12"), "{twelve}");
        assert_eq!(HeapGame::parse(&format!("．{twelve}")), HeapGame::parse(".12"), "{twelve}");
    }
}
