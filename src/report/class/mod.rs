//! What there is to say about a class's machines.

mod chart;
mod merged;
mod receipt;
mod tables;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};

use super::training::Words;
use crate::activity::class::Pool;
use crate::games::Rules;
use crate::learning::Score;
use crate::text::Text;
pub use chart::{chart, chart_table};
pub use merged::merged_boxes;
pub use receipt::{receipt_count, receipt_details, receipt_summary};
pub use tables::{download, editable_table, rules_chooser};

/// Picks the wording for coins in cups or the one for beads in matchboxes.
fn by_kit<T>(words: Words, coins: T, beads: T) -> T {
    if matches!(words.setup.rules, Rules::Cups(_)) { coins } else { beads }
}

/// The sentence that says how things stand, or what to do.
pub fn narration(pool: &Pool, t: &'static Text) -> String {
    let words = Words { t, setup: pool.setup() };
    if let Some(merging) = pool.merging() {
        return merged::narration(merging, words);
    }
    let teams = pool.hand_ins();
    let total = |count: fn(Score) -> u64| t.number(teams.iter().map(|team| count(team.score)).sum());
    let played = t.class.played(t.number(teams.len() as u64), total(|score| score.games), total(Score::wins));
    match teams.first() {
        None => t.class.no_teams().to_owned(),
        Some(team) if team.can_be_merged() => played,
        Some(_) => format!("{played} {}", t.class.reward_not_merged()),
    }
}

/// The screen's fields of the `nimlab:state` message. They never include a name.
pub fn message(pool: &Pool, busy: bool) -> Value {
    let merging = pool.merging();
    json!({
        "busy": busy || merging.is_some_and(|merging| merging.is_under_way()),
        "teams": pool.teams().count(),
        "simulated": pool.is_simulated(),
        "perfect": merging.map(|merging| merging.merge.is_perfect()),
        "winChance": merging.map(|merging| merging.merge.machine.win_chance()),
    })
}
