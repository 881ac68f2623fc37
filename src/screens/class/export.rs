//! The list of teams, for the screen and as a file.

use nimlab_core::classroom::{Classroom, HandIn, Team};

use crate::export::table::{Cell, Table};
use crate::export::{Download, csv};
use crate::machine::Words;
use crate::text::Text;

pub fn round_name(had_head_start: bool, t: &Text) -> &'static str {
    if had_head_start { t.class.later_round() } else { t.class.first_round() }
}

/// The columns that follow a team's name.
pub fn headings(t: &Text) -> [&'static str; 6] {
    let machine = t.machine;
    let (wins, losses) = (machine.machine_wins_so_far(), machine.machine_losses_so_far());
    [t.class.code(), t.class.round(), t.class.games(), wins, losses, t.class.results()]
}

/// `most_results` limits how many games are spelled out.
pub fn cells(Team { code, hand_in, .. }: &Team, most_results: usize, t: &Text) -> [Cell; 6] {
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

/// The teams on show. The Class screen can open this file again.
pub fn csv(classroom: &Classroom, t: &'static Text) -> Download {
    let rules = Cell::Text(Words { t, setup: classroom.setup() }.summary());
    let mut table = Table::new(&[&[t.class.team()], &headings(t)[..], &[t.class.rules()]].concat());
    for team in classroom.teams() {
        let name = Cell::Text(team.name.clone());
        table.rows.push([&[name], &cells(team, usize::MAX, t)[..], std::slice::from_ref(&rules)].concat());
    }
    csv::download(if classroom.is_simulated() { "nimlab-class-simulated" } else { "nimlab-class" }, &[table], t)
}
