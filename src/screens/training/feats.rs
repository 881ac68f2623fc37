//! What a lesson is told of its machine.

use leptos::prelude::*;
use nimlab_core::learning::Score;
use nimlab_core::lessons::Feat;

use super::narration;
use crate::context::Visit;
use crate::machine::Controls;

pub fn report(controls: Controls, visit: Visit) {
    // A game counts once the machine has learned from it, and a run once it is over.
    let standing = Memo::new(move |_| {
        controls.with_session(|session| {
            let learner = &session.state().progress.learner;
            session.run().is_none().then(|| (learner.score(), learner.flawless_after()))
        })
    });
    Effect::new(move |before: Option<Option<Score>>| {
        let before = before.flatten();
        let Some((score, flawless_after)) = standing.get() else { return before };
        if let Some(before) = before.filter(|before| score.games > before.games) {
            visit.achieve(Feat::Try { won: score.losses > before.losses });
        }
        flawless_after.inspect(|&games| visit.achieve(Feat::Perfect { games }));
        Some(score)
    });
    let prompt = Memo::new(move |_| controls.with_session(|session| narration::teaching(session, controls.words)));
    Effect::new(move || visit.set_prompt(prompt.get()));
}
