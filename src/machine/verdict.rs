use nimlab_core::learning::{Machine, proof};

use super::words::Words;

/// The answer to "Is it perfect?", found by search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub perfect: bool,
    pub can_force_win: bool,
    pub resigns_at_once: bool,
    bad_beads_in_reach: u64,
    possible_games: u64,
}

impl Verdict {
    pub fn of(machine: &Machine) -> Self {
        let reach = proof::Reach::of(machine);
        Self {
            perfect: proof::way_to_flaw(machine).is_none(),
            can_force_win: machine.graph().machine_can_force_win(),
            resigns_at_once: proof::resigns_at_once(machine),
            bad_beads_in_reach: reach.bad_beads.into_iter().filter(|&bad| bad).count() as u64,
            possible_games: reach.games,
        }
    }

    /// A perfect machine never leaves a won position, and any other can be made to.
    pub fn unbeatable(self) -> bool {
        self.perfect && self.can_force_win
    }

    /// With `**` around its headline.
    pub fn sentence(self, words: Words) -> String {
        let (t, game) = (words.t.machine, words.game());
        let mut sentence = match (self.perfect, self.can_force_win) {
            (true, true) => t.verdict_perfect(self.possible_games),
            (true, false) => t.no_mistakes_left().to_owned(),
            (false, true) => format!("{} {}", t.verdict_beatable(), game.bad_in_reach(self.bad_beads_in_reach)),
            (false, false) => {
                format!("{} {}", t.verdict_losing_side(), game.bad_in_reach(self.bad_beads_in_reach))
            }
        };
        if self.resigns_at_once {
            sentence = format!("{sentence} {}", t.resigns_at_once());
        }
        sentence
    }
}
