//! Which set-ups have results, and what a host page is told of them.

use nimlab_core::lab::{LETTERS, Lab, LabStatus};
use nimlab_core::learning::experiment::{Experiment, Results};
use serde_json::{Value, json};

/// The results of each set-up that has any, with its place among the set-ups.
pub fn series(lab: &Lab) -> Vec<(usize, &Results)> {
    lab.experiments()
        .iter()
        .map(Experiment::results)
        .enumerate()
        .filter(|(_, results)| results.machines() > 0)
        .collect()
}

/// The fields of the `nimlab:state` message: the first set-up's, and all of them under `setups`.
pub fn message(lab: &Lab) -> Value {
    let fields = |index: usize| {
        let results = lab.experiments().get(index).map(Experiment::results);
        let end = results.and_then(Results::end);
        json!({
            "machines": results.map_or(0, Results::machines),
            "gamesPlayed": results.map_or(0, Results::games_played),
            "perfectShare": results.map_or(0.0, Results::perfect_share),
            "medianGames": results.and_then(|results| results.games_until_perfect(50)),
            "loseChance": end.map(|end| end.lose.median),
            "deadShare": end.map_or(0.0, |end| end.dead_share),
        })
    };
    let mut state = fields(0);
    state["setups"] = Value::Array((0..lab.plan().contenders.len()).map(fields).collect());
    state["seed"] = lab.plan().seed.as_str().into();
    state["busy"] = (lab.status() == LabStatus::Running).into();
    state
}

pub fn letter(index: usize) -> &'static str {
    LETTERS[index % LETTERS.len()]
}
