//! What there is to say about a class's machines.

mod chart;
mod merged;
mod receipt;
mod tables;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};

use crate::machine::Words;
use crate::text::Text;
pub use chart::{chart, chart_table};
pub use merged::merged_boxes;
use nimlab_core::classroom::Classroom;
use nimlab_core::games::Rules;
use nimlab_core::learning::Score;
pub use receipt::{receipt_count, receipt_details, receipt_summary};
pub use tables::{download, editable_table, rules_chooser};

/// Picks the wording for coins in cups or the one for beads in matchboxes.
fn by_game<T>(words: Words, coins: T, beads: T) -> T {
    if matches!(words.setup.rules, Rules::Cups(_)) { coins } else { beads }
}

/// The sentence that says how things stand, or what to do.
pub fn narration(classroom: &Classroom, t: &'static Text) -> String {
    let words = Words { t, setup: classroom.setup() };
    if let Some(merging) = classroom.merging() {
        return merged::narration(merging, words);
    }
    let teams = classroom.hand_ins();
    let total = |count: fn(Score) -> u64| teams.iter().map(|team| count(team.score)).sum::<u64>();
    let played = t.class.played(teams.len(), total(|score| score.games), total(Score::wins));
    match teams.first() {
        None => t.class.no_teams().to_owned(),
        Some(team) if team.can_be_merged() => played,
        Some(_) => format!("{played} {}", t.class.reward_not_merged()),
    }
}

/// The screen's fields of the `nimlab:state` message. They never include a name.
pub fn message(classroom: &Classroom, busy: bool) -> Value {
    let merging = classroom.merging();
    json!({
        "busy": busy || merging.is_some_and(|merging| merging.is_under_way()),
        "teams": classroom.teams().count(),
        "simulated": classroom.is_simulated(),
        "perfect": merging.map(|merging| merging.merge.is_perfect()),
        "winChance": merging.map(|merging| merging.merge.machine.win_chance()),
    })
}
