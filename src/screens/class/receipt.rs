//! What became of a text that the teacher gave.

use leptos::prelude::*;
use nimlab_core::classroom::{MOST_TEAMS, Receipt, Remark, Team};

use crate::context::use_text;
use crate::text::Text;

fn heading(remark: Remark, count: usize, t: &Text) -> String {
    match remark {
        Remark::Damaged => t.class.damaged(count),
        Remark::Newer => t.class.newer(count),
        Remark::NoRoom => t.class.no_room(count, MOST_TEAMS),
        Remark::OtherRules => t.class.other_rules(count),
        Remark::Repeat => t.class.repeats(count),
        Remark::Updated => t.class.updated(count),
        Remark::NameCut => t.class.names_cut(count, Team::LONGEST_NAME),
        Remark::NoCode => t.class.no_code(count),
    }
}

/// All remarks without their lines, for a screen reader to announce.
pub fn summary(receipt: &Receipt, t: &Text) -> String {
    let counts = Remark::ALL.into_iter().map(|remark| (remark, receipt.lines(remark).count));
    let remarks: Vec<String> =
        counts.filter(|&(_, count)| count > 0).map(|(remark, count)| heading(remark, count, t)).collect();
    remarks.join(" ")
}

/// The lines under each remark. Those that cost a team are unfolded.
#[component]
pub fn Remarks(receipt: Receipt) -> impl IntoView {
    let t = use_text();
    let details = |remark: Remark| {
        let lines = receipt.lines(remark);
        let unlisted = Some(lines.count - lines.listed.len()).filter(|&count| count > 0);
        let items = lines.listed.iter().map(|line| t.class.line(line.number, &line.text));
        let items = items.chain(unlisted.map(|count| t.class.more_lines(count)));
        view! {
            <details open=remark.is_loss() class:problem=remark.is_loss()>
                <summary>{heading(remark, lines.count, t)}</summary>
                <ul>{items.map(|item| view! { <li>{item}</li> }).collect_view()}</ul>
            </details>
        }
    };
    Remark::ALL.into_iter().filter(|&remark| receipt.lines(remark).count > 0).map(details).collect_view()
}
