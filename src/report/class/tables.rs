//! The list of teams, for the screen and as a file.

use std::fmt::Write;

use crate::export::table::{Cell, Table};
use crate::export::{Download, csv};
use crate::machine::Words;
use crate::report::markup::escape;
use crate::text::Text;
use crate::text::excerpt;
use nimlab_core::classroom::{Classroom, HandIn, Team, code};

const MOST_SHOWN_RESULTS: usize = 30;

pub(super) fn round_name(had_head_start: bool, t: &Text) -> &'static str {
    if had_head_start { t.class.later_round() } else { t.class.first_round() }
}

/// The columns that follow a team's name.
fn headings(t: &Text) -> [&'static str; 6] {
    let machine = t.machine;
    let (wins, losses) = (machine.machine_wins_so_far(), machine.machine_losses_so_far());
    [t.class.code(), t.class.round(), t.class.games(), wins, losses, t.class.results()]
}

/// `most_results` limits how many games are spelled out.
fn cells(Team { code, hand_in, .. }: &Team, most_results: usize, t: &Text) -> [Cell; 6] {
    let HandIn { score, lost, .. } = &**hand_in;
    let mut results: String = lost
        .iter()
        .take(most_results)
        .map(|&lost| if lost { t.class.lost_mark() } else { t.class.won_mark() })
        .collect();
    results.extend((score.games > lost.len().min(most_results) as u64).then_some('…'));
    [
        Cell::Text(code.clone()),
        Cell::Text(round_name(hand_in.had_head_start(), t).to_owned()),
        Cell::Count(score.games),
        Cell::Count(score.wins()),
        Cell::Count(score.losses),
        Cell::Text(results),
    ]
}

/// HTML for the first teams on show. Each row's name field and remove button has its `data-code`.
pub fn editable_table(classroom: &Classroom, most_rows: usize, t: &Text) -> String {
    let mut html = String::from("<table><thead><tr>");
    for name in [&[t.class.team()], &headings(t)[..], &[t.class.remove()]].concat() {
        let _ = write!(html, r#"<th scope="col">{name}</th>"#);
    }
    html.push_str("</tr></thead><tbody>");
    for team in classroom.teams().take(most_rows) {
        let (code, label) = (&team.code, code::label(&team.code));
        let _ = write!(
            html,
            r#"<tr><td class="field"><input data-code="{code}" maxlength="{}" aria-label="{}" placeholder="{label}" value="{}"></td>"#,
            Team::LONGEST_NAME,
            t.class.name_of(label),
            escape(&team.name),
        );
        for cell in cells(team, MOST_SHOWN_RESULTS, t) {
            let _ = write!(html, "<td>{}</td>", excerpt(&cell.shown(t)));
        }
        let name = escape(&t.class.remove_team(team.label()));
        let _ = write!(
            html,
            r#"<td><button data-code="{code}" class="button quiet" aria-label="{name}">✕</button></td></tr>"#
        );
    }
    html + "</tbody></table>"
}

/// HTML that says which rules the teams on show played by. If codes came in for others it is a
/// `<select>`, whose values are places among the list's set-ups.
pub fn rules_chooser(classroom: &Classroom, t: &'static Text) -> String {
    let (shown, mut setups) = (classroom.setup(), classroom.list().setups());
    if setups.iter().all(|&(setup, _)| setup == shown) {
        return setups.first().map(|_| escape(&Words { t, setup: shown }.summary())).unwrap_or_default();
    }
    if setups.iter().all(|&(setup, _)| setup != shown) {
        setups.push((shown, 0));
    }
    let mut html = format!(r#"<select aria-label="{}">"#, t.class.rules());
    for (place, (setup, teams)) in setups.into_iter().enumerate() {
        let name = escape(&t.class.list_of(teams, Words { t, setup }.summary()));
        let _ =
            write!(html, r#"<option value="{place}" {}>{name}</option>"#, if setup == shown { "selected" } else { "" });
    }
    html + "</select>"
}

/// The teams on show. The Class screen can open this file again.
pub fn download(classroom: &Classroom, t: &'static Text) -> Download {
    let rules = Cell::Text(Words { t, setup: classroom.setup() }.summary());
    let mut table = Table::new(&[&[t.class.team()], &headings(t)[..], &[t.class.rules()]].concat());
    for team in classroom.teams() {
        let name = Cell::Text(team.name.clone());
        table.rows.push([&[name], &cells(team, usize::MAX, t)[..], std::slice::from_ref(&rules)].concat());
    }
    csv::download(if classroom.is_simulated() { "nimlab-class-simulated" } else { "nimlab-class" }, &[table], t)
}
