use std::io::Write;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

const LIMIT: usize = 1 << 20;
/// The same form's answers in three formats. `tests/files/README.md` says how they were made.
const WORKBOOKS: [&[u8]; 3] = [
    include_bytes!("../../../tests/files/form.xlsx"),
    include_bytes!("../../../tests/files/form.xls"),
    include_bytes!("../../../tests/files/form.ods"),
];

#[test]
fn each_kind_of_workbook_gives_its_rows() {
    for workbook in WORKBOOKS {
        let text = text_of(workbook, LIMIT).unwrap();
        let rows: Vec<Vec<&str>> = text.lines().map(|line| line.split('\t').collect()).collect();
        assert_eq!(rows[0], ["ID", "Start time", "Email", "Name", "Team name", "Your code"]);
        assert!(rows[1][1].starts_with("2026-12-25"), "{text}");
        assert_eq!([rows[1][0], rows[1][4], rows[2][4]], ["1", "Żółwie Łukasza", "007"]);
    }
}

#[test]
fn unicode_is_read_in_every_form_that_editors_save() {
    let clean = "Jörg’s team, 5 € Ÿ 棋";
    let marked = format!("\u{feff}{clean}");
    let utf16 = |bytes_of: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes_of).collect::<Vec<u8>>();
    for bytes in [clean.into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(text_of(&bytes, LIMIT).as_deref(), Ok(clean));
    }
}

#[test]
fn a_name_survives_the_encoding_of_its_countrys_windows() {
    use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254};
    for (name, encoding) in [
        ("Żółwie Łukasza", WINDOWS_1250),
        ("Jörg’s Füchse", WINDOWS_1252),
        ("Ayşe’nin takımı", WINDOWS_1254),
        ("Команда лисиць", WINDOWS_1251),
    ] {
        let clean = format!("Team;Code\r\n{name};Q66Q-TEAG-02VM-WHNT-G\r\n");
        assert_eq!(text_of(&encoding.encode(&clean).0, LIMIT), Ok(clean));
    }
}

#[test]
fn what_is_neither_text_nor_a_whole_workbook_is_refused() {
    let unmarked_utf16: Vec<u8> = "Team".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".as_slice(), &WORKBOOKS[0][..2_000], &unmarked_utf16] {
        assert_eq!(text_of(bytes, LIMIT), Err(Refusal::NotText));
    }
}

#[test]
fn an_archive_that_unpacks_to_far_more_than_the_limit_is_refused() {
    let of_size = |size: usize| {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for name in ["first.xml", "second.xml"] {
            archive.start_file(name, SimpleFileOptions::default()).unwrap();
            archive.write_all(&vec![b' '; size / 2]).unwrap();
        }
        text_of(&archive.finish().unwrap().into_inner(), 1_000)
    };
    assert_eq!([4_000, 4_002].map(of_size), [Err(Refusal::NotText), Err(Refusal::TooLarge)]);
}
