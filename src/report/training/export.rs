//! Training results as tables and files.

use super::Words;
use crate::activity::training::Progress;
use crate::games::Side;
use crate::report::table::{Cell, Table};

/// A row for each point of the curve, with the game's details where the log has them.
pub fn results(progress: &Progress, words: Words) -> Table {
    let (t, graph) = (words.t.machine, progress.learner.machine().graph());
    let mut table = Table::new(&[
        t.game(),
        t.winner(),
        t.machine_wins_so_far(),
        t.machine_losses_so_far(),
        t.win_chance(),
        t.opponent(),
        t.moves(),
        t.learned(),
    ]);
    let (points, entries) = (progress.curve.points(), progress.log.entries());
    for (index, point) in points.iter().enumerate() {
        let winner = match index.checked_sub(1).and_then(|earlier| point.winner_since(points[earlier])) {
            Some(Side::Machine) => t.the_machine(),
            Some(Side::Human) => t.opponent(),
            None => "",
        };
        let entry = entries
            .get(entries.partition_point(|entry| entry.score.games < point.score.games))
            .filter(|entry| entry.score == point.score);
        let details = entry.and_then(|entry| {
            let opponent = entry.trainer.map_or(t.a_person(), |trainer| Words::trainer_name(trainer, words.t));
            Some([opponent.to_owned(), entry.line.as_ref()?.name(graph), words.changes(graph, &entry.changes)])
        });
        let mut row = vec![
            Cell::Count(point.score.games),
            Cell::Text(winner.to_owned()),
            Cell::Count(point.score.wins()),
            Cell::Count(point.score.losses),
            Cell::Share(point.win_chance.into()),
        ];
        row.extend(details.unwrap_or_default().map(Cell::Text));
        table.rows.push(row);
    }
    table
}
