use super::*;
use crate::learning::Seed;
use crate::testing::hand_in;

/// Puts a code in place of each `§`.
fn with_codes(layout: &str) -> String {
    let mut pieces = layout.split('§');
    let first = pieces.next().unwrap().to_owned();
    pieces.zip(1..).fold(first, |text, (piece, tag)| text + &code::write(&hand_in("#/cups?train=9", tag)) + piece)
}

fn names(layout: &str) -> Vec<String> {
    let name = |finding| if let Finding::Code { name, .. } = finding { Some(name) } else { None };
    Reader::new(with_codes(layout)).filter_map(name).collect()
}

#[test]
fn a_name_may_stand_on_either_side() {
    for layout in ["Foxes §", "Foxes: §", "Foxes - §", "§ Foxes", "§ - Foxes", "§ (Foxes)", "Foxes\t§", "§;Foxes;;"]
    {
        assert_eq!(names(layout), ["Foxes"], "{layout}");
    }
    assert_eq!(names("§\n\"§\"\n§.\n,§,"), ["", "", "", ""]);
    assert_eq!(names("Ada, Ben, §\n007,§\nYes Yes §\n\"Foxes\",\"§\""), ["Ada, Ben", "007", "Yes Yes", "Foxes"]);
}

#[test]
fn a_chat_gives_its_senders() {
    let chat = "[10:32] Ada: here you go §\n25/12/2026, 10:33 am - Ben: §\nCem: our code is §\nDana: \"hi\n§";
    assert_eq!(names(chat), ["Ada", "Ben", "Cem", ""]);
}

#[test]
fn a_quotation_mark_that_is_never_closed_swallows_no_line() {
    assert_eq!(names("\"hello\nFoxes: §\nOwls: §"), ["Foxes", "Owls"]);
}

#[test]
fn several_codes_may_share_a_line() {
    assert_eq!(names("§ § §"), ["", "", ""]);
    assert_eq!(names("Foxes §, Owls §"), ["Foxes", "Owls"]);
    assert_eq!(names("§ Foxes; § Owls"), ["Foxes", "Owls"]);
}

#[test]
fn forms_give_the_team_column_whatever_the_delimiter() {
    let google = "\"Timestamp\"|\"Username\"|\"Team name\"|\"Was it fun?\"|\"Your code\"\n\
        \"2026/12/25 10:32:11 AM GMT+1\"|\"a@example.org\"|\"Foxes; \"\"the\"\", best\"|\"yes,\nvery\"|\"§\"\n\
        \"2026/12/25 10:33:11 AM GMT+1\"|\"b@example.org\"|\"\"|\"no\"|\"§\"";
    let microsoft = "Class 7b||\r\n|||\r\n\r\nID|Startzeit|E-Mail|Name|Team-Code|Teamname\r\n\
        1|25.12.26 10:32|a@example.org|Ada|§|=1+1\r\n2|25.12.26 10:33|anonymous|Ben|§|\r\n";
    for delimiter in [",", ";", "\t"] {
        assert_eq!(names(&google.replace('|', delimiter)), ["Foxes; \"the\", best", ""]);
        assert_eq!(names(&microsoft.replace('|', delimiter)), ["=1+1", "Ben"]);
        assert_eq!(names(&"1|12/25/26 10:32 PM|a@example.org|Foxes|§".replace('|', delimiter)), ["Foxes"]);
    }
}

#[test]
fn a_spreadsheets_guards_are_not_part_of_a_name() {
    assert_eq!(names("Team,Code\n'=1+1,§\n\"=\"\"007\"\"\",§"), ["=1+1", "007"]);
}

#[test]
fn a_damaged_code_is_noticed_beside_a_good_one() {
    let findings: Vec<Finding> = Reader::new(with_codes("QA12-B345-C678-D § QA12-B345-C678-E")).collect();
    assert!(matches!(findings[..], [Finding::Code { .. }, Finding::Refused(_), Finding::Refused(_)]));
}

#[test]
fn noise_around_a_code_never_hides_it() {
    let pieces =
        ["\"", "\"\"", ",", ";", "\t", "\r", "\n", " ", "ü", "😀", "Q", "Y1", "-", ": ", "10:32", "code", "team", "="];
    let (code, mut dice) = (with_codes(" § "), Seed(7).dice(0));
    for _ in 0..20_000 {
        let mut noise = || (0..dice.below(14)).map(|_| *dice.pick(&pieces).unwrap()).collect::<String>();
        let text = [noise(), code.clone(), noise()].concat();
        let codes = Reader::new(text.clone()).filter(|finding| matches!(finding, Finding::Code { .. }));
        assert_eq!(codes.count(), 1, "{text:?}");
    }
}

/// Each would take hours if any part of the search were quadratic.
#[test]
fn a_megabyte_of_false_starts_is_read_through() {
    for piece in ["QQQQ ", "Y ", ",\"", "\"\"", "1:1 ", "\n"] {
        let text = piece.repeat(1_000_000 / piece.len()) + &with_codes("; §");
        assert_eq!(Reader::new(text).filter(|finding| matches!(finding, Finding::Code { .. })).count(), 1);
    }
}
