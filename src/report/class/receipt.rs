//! What became of a text that the teacher gave.

use std::fmt::Write;

use crate::report::markup::escape;
use crate::text::Text;
use nimlab_core::classroom::{MOST_TEAMS, Receipt, Remark};

fn heading(remark: Remark, count: usize, t: &Text) -> String {
    match remark {
        Remark::Damaged => t.class.damaged(count),
        Remark::Newer => t.class.newer(count),
        Remark::NoRoom => t.class.no_room(count, MOST_TEAMS),
        Remark::OtherRules => t.class.other_rules(count),
        Remark::Repeat => t.class.repeats(count),
        Remark::Updated => t.class.updated(count),
        Remark::NoCode => t.class.no_code(count),
    }
}

pub fn receipt_count(receipt: &Receipt, t: &Text) -> String {
    t.class.read(receipt.read)
}

/// All remarks without their lines, for a screen reader to announce.
pub fn receipt_summary(receipt: &Receipt, t: &Text) -> String {
    let counts = Remark::ALL.into_iter().map(|remark| (remark, receipt.lines(remark).count));
    let remarks: Vec<String> =
        counts.filter(|&(_, count)| count > 0).map(|(remark, count)| heading(remark, count, t)).collect();
    remarks.join(" ")
}

/// HTML with the lines under each remark. Those that cost a team are unfolded.
pub fn receipt_details(receipt: &Receipt, t: &Text) -> String {
    let mut html = String::new();
    for remark in Remark::ALL.into_iter().filter(|&remark| receipt.lines(remark).count > 0) {
        let lines = receipt.lines(remark);
        let attributes = if remark.is_loss() { r#" open class="problem""# } else { "" };
        let _ =
            write!(html, "<details{attributes}><summary>{}</summary><ul>", escape(&heading(remark, lines.count, t)));
        for line in &lines.listed {
            let _ = write!(html, "<li>{}</li>", escape(&t.class.line(line.number, &line.text)));
        }
        if lines.count > lines.listed.len() {
            let _ = write!(html, "<li>{}</li>", t.class.more_lines(lines.count - lines.listed.len()));
        }
        html.push_str("</ul></details>");
    }
    html
}
