use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, Sheets};
use zip::ZipArchive;

use crate::Refusal;

/// It unpacks no more than that to find out, since an archive can lie about its sizes.
pub fn unpacks_to_more_than(bytes: &[u8], most: usize) -> bool {
    let Ok(mut archive) = ZipArchive::new(Cursor::new(bytes)) else { return false };
    let mut room = most as u64 + 1;
    for index in 0..archive.len() {
        if let Ok(entry) = archive.by_index(index) {
            let mut entry = entry.take(room);
            // What is damaged is for calamine to refuse.
            let _ = io::copy(&mut entry, &mut io::sink());
            room = entry.limit();
        }
    }
    room == 0
}

/// One sheet after another. The first one's rows keep their numbers.
pub fn rows(mut sheets: Sheets<Cursor<&[u8]>>, most_bytes: usize) -> Result<String, Refusal> {
    let mut writer = csv::WriterBuilder::new().delimiter(b'\t').flexible(true).from_writer(Vec::new());
    for name in sheets.sheet_names() {
        let cells = sheets.worksheet_range(&name).map_err(|_| Refusal::NotText)?;
        let blank_rows = (0..cells.start().map_or(0, |(row, _)| row)).map(|_| [].as_slice());
        for row in blank_rows.chain(cells.rows()) {
            writer.write_record(row.iter().map(shown)).map_err(|_| Refusal::NotText)?;
            if writer.get_ref().len() > most_bytes {
                return Err(Refusal::TooLarge);
            }
        }
    }
    writer.into_inner().ok().and_then(|bytes| String::from_utf8(bytes).ok()).ok_or(Refusal::NotText)
}

fn shown(cell: &Data) -> String {
    match cell {
        // As a number of days it would pass for part of a name.
        Data::DateTime(time) => {
            let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
        }
        other => other.to_string(),
    }
}
