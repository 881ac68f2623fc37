//! Ready-made studies, for this crate's tests and the app's.

use crate::games::Side;
use crate::learners::{self, Kind, Study};
use crate::learning::Dice;
use crate::links::{Link, Named, Settings};

pub fn study(link: &str) -> Study {
    let link = Link::parse(link);
    let mut settings = Settings::of(&link);
    let mut study = Study::open(&mut settings, "spare", None);
    assert_eq!(settings.errors, []);
    finish_study(&mut study);
    study
}

pub fn finish_study(study: &mut Study) {
    while study.run().is_busy() {
        study.advance();
    }
}

/// Anything a user might do there, whether or not it fits the moment.
pub fn act_on_study(study: &mut Study, dice: &mut Dice) {
    use learners::Action::*;
    let kind = Kind::ALL[dice.index(3)];
    study.act(match dice.below(20) {
        0 => TrainTo(dice.below(300) as u32),
        1 => NewBoard,
        2 => FoolNetwork,
        3 => Play { opponent: kind, first: Side::NAMES[dice.index(2)].0 },
        4 => WatchDefeat(kind),
        5 => Leave,
        6..13 => Next,
        _ => Pick(dice.index(5)),
    });
    finish_study(study);
}
