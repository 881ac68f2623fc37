use nimlab_core::games::{Rules, Side};
use nimlab_core::learners::{Action, BoardGame, Kind, Study};
use nimlab_core::learning::Seed;
use nimlab_core::testing::{act_on_study, study};
use nimlab_core::training::Setup;

use super::curves::Figure;
use super::narration::{narration, verdict};
use super::{bars, glimpse, problem, update, weights};
use crate::text::{LANGUAGES, Text};

fn verdicts(study: &Study) -> Vec<String> {
    study.run().players().iter().map(|player| verdict(study, player, Text::english())).collect()
}

#[test]
fn the_problem_has_the_real_numbers_of_boxes() {
    let boxes = |rules: Rules| rules.graph().boxes(Side::Machine).len() as u32;
    assert_eq!(boxes(Setup::cups().rules), problem::CUPS);
    assert_eq!(
        [Setup::hexapawn().rules, Setup::noughts().rules, BoardGame::Hexapawn.rules()].map(boxes),
        problem::BOXES
    );
}

#[test]
fn where_the_table_is_ahead_the_sentences_say_so() {
    let (study, t) = (study("#/learners?train=3000&rate=0.001"), Text::english());
    assert_eq!(narration(&study, t), "Unbeatable when starting, after 3,000 games: **Table**.");
    assert!(Figure::Wins.finding(study.run(), t).ends_with("Ahead with 100%: Table."));
    assert!(Figure::Losses.finding(study.run(), t).ends_with("Ahead with 0%: Table."));
}

#[test]
fn the_learners_wait_for_the_pupil_and_a_fooled_network_is_called_wrong() {
    let mut study = study("#/learners?train=5000");
    study.act(Action::FoolNetwork);
    assert_eq!(verdicts(&study), ["It waits for your move."; 3]);
    study.act(Action::Pick(0));
    assert_eq!(verdicts(&study)[..2], ["**It can only guess.**"; 2]);
    assert!(verdicts(&study)[2].ends_with("Wrong!**"));
    assert!(narration(&study, Text::english()).ends_with(", and wrong.**"));
}

#[test]
fn a_network_that_cannot_learn_gets_no_credit() {
    let mut study = study("#/learners?train=500&rate=0");
    let mut said = String::new();
    for _ in 0..20 {
        study.act(Action::NewBoard);
        study.act(Action::Pick(0));
        said += &narration(&study, Text::english());
    }
    assert!(said.contains("but by luck") && !said.contains("thanks to"));
}

#[test]
fn every_state_has_its_sentences_and_finite_pictures() {
    for (seed, link) in
        [(1, "#/learners?game=noughts"), (2, "#/learners?rate=1"), (3, "#/learners?game=noughts&with=table")]
    {
        let (mut study, mut dice) = (study(link), Seed(seed).dice(0));
        for step in 0..60 {
            act_on_study(&mut study, &mut dice);
            let t = Text::all()[step % LANGUAGES.len()];
            assert_ne!(narration(&study, t), "");
            for player in study.run().players() {
                let steps = update::steps(player, weights::board_in_view(&study, player), t);
                assert_eq!(steps.is_empty(), player.kind() == Kind::Beads);
                let shown = format!("{:?}{:?}", bars::draw(&study, player), glimpse::draw(&study, player, t));
                assert!(!shown.contains("NaN") && !shown.contains("inf") && !verdict(&study, player, t).is_empty());
            }
        }
    }
}
