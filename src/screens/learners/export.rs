//! The run for a spreadsheet, and for a host page.

use nimlab_core::learners::{Player, Run, Study};
use nimlab_core::links::Named;
use serde_json::{Map, Value, json};

use super::words;
use crate::export::table::{Cell, Table};
use crate::export::{Download, csv};
use crate::text::Text;

pub fn curves(run: &Run, t: &Text) -> Table {
    let l = t.learners;
    let mut table = Table::new(&[
        l.column_learner(),
        l.column_games(),
        l.column_win(),
        l.column_lose(),
        l.column_unbeatable(),
        l.column_unseen(),
        l.column_best(),
        l.column_lucky(),
    ]);
    for (index, &kind) in run.plan().kinds.iter().enumerate() {
        table.rows.extend(run.curve().iter().map(|point| {
            let marks = point.marks[index];
            let share = |share: Option<f64>| share.map_or(Cell::Text(String::new()), Cell::Share);
            vec![
                Cell::Text(words::name(kind, t).to_owned()),
                Cell::Count(point.games.into()),
                Cell::Share(marks.chances.win),
                Cell::Share(marks.chances.lose),
                Cell::Text(if marks.is_unbeatable() { l.yes() } else { l.no() }.to_owned()),
                Cell::Count(marks.unseen.map_or(0, |unseen| unseen.positions as u64)),
                share(marks.unseen.map(|unseen| unseen.best_share)),
                share(marks.unseen.map(|unseen| unseen.lucky_share)),
            ]
        }));
    }
    table
}

pub fn csv(run: &Run, t: &Text) -> Download {
    let (l, plan) = (t.learners, run.plan());
    let mut settings = Table::new(&[l.game(), t.lab.seed(), l.exploration(), l.rate(), l.units(), l.secret()]);
    settings.rows.push(vec![
        Cell::Text(words::game_name(plan.game, t).to_owned()),
        Cell::Text(plan.seed.clone()),
        Cell::Share(f32::from(plan.exploration).into()),
        Cell::Share(f32::from(plan.rate).into()),
        Cell::Count(plan.units as u64),
        Cell::Text(if plan.keeps_secrets { l.yes() } else { l.no() }.to_owned()),
    ]);
    csv::download("nimlab-learners", &[curves(run, t), settings], t)
}

/// The fields of the `nimlab:state` message.
pub fn message(study: &Study) -> Value {
    let (run, id) = (study.run(), study.position());
    let learner = |player: &Player| {
        let (marks, names) = (run.marks(player.kind()), study.graph().move_names(id).iter());
        let values: Map<String, Value> =
            names.map(ToString::to_string).zip(player.values(id).into_iter().map(Value::from)).collect();
        let fields = json!({
            "games": run.games(),
            "winChance": marks.map(|marks| marks.chances.win),
            "loseChance": marks.map(|marks| marks.chances.lose),
            "unbeatable": marks.is_some_and(|marks| marks.is_unbeatable()),
            "unseenBestShare": marks.and_then(|marks| marks.unseen).map(|unseen| unseen.best_share),
            "seen": player.has_seen(id),
            "values": values,
        });
        (player.kind().name().to_owned(), fields)
    };
    json!({
        "busy": run.is_busy() || study.learner_to_move().is_some(),
        "learners": run.players().iter().map(learner).collect::<Map<_, _>>(),
        "seed": run.plan().seed,
        "line": study.line().name(study.graph()),
        "position": study.graph().position(id),
    })
}
