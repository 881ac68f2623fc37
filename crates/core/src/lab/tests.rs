use super::*;
use crate::learning::{Rule, Trainer};
use crate::links::{Allowed, Link, LinkError, Named};
use crate::testing::finished;
use crate::training::Setup;

fn read(link: &str) -> (Plan, Vec<PlanError>) {
    Plan::read(&Link::parse(link), "spare")
}

#[test]
fn the_default_is_a_thousand_cups_machines_with_two_hundred_random_games() {
    let contenders = vec![Contender { setup: Setup::cups(), trainer: Trainer::Random }];
    assert_eq!(read("#/lab"), (Plan { contenders, machines: 1_000, games: 200, seed: "spare".into() }, vec![]));
}

#[test]
fn further_set_ups_are_like_the_first_unless_they_name_a_game() {
    let (plan, _) = read("#/lab?pieces=20&trainer=coach&b.rule=cross-off&d.game=cups");
    let [first, second, third] = plan.contenders[..] else { panic!("{plan:?}") };
    assert_eq!(second, Contender { setup: Setup { rule: Rule::CrossOff, ..first.setup }, trainer: Trainer::Coach });
    assert_eq!(third, Contender::against_random(Setup::cups()));
}

#[test]
fn a_plan_is_read_back_from_its_link() {
    let mixed = "#/lab?pieces=21&takes=1,4&play=normal&first=human&rule=reward&beads=2&reward=5&penalty=0\
        &b.game=hexapawn&b.board=4x3&b.mirror=off&b.trainer=machine&c.game=cups&machines=7&train=9&seed=a%26b";
    let questions = Question::NAMES.iter().map(|&(question, _)| Plan::asking(question, "x".into()));
    for plan in questions.chain([read(mixed).0]) {
        assert_eq!(read(&plan.link().to_string()), (plan, vec![]));
    }
}

#[test]
fn a_bad_value_names_its_set_up_and_its_limit() {
    let refusal = |letter, name, value: &str, range| {
        let error = LinkError::BadValue { name, value: value.into(), allowed: Allowed::Range(range) };
        vec![PlanError { letter, error }]
    };
    assert_eq!(read("#/lab?c.pieces=31").1, refusal(Some("C"), "pieces", "31", 2..=30));
    assert_eq!(read("#/lab?train=10001").1, refusal(None, "train", "10001", 0..=10_000));
    assert_eq!(read("#/lab?machines=0").1, refusal(None, "machines", "0", 1..=10_000));
    assert_eq!(read("#/lab?game=hexapawn&board=4x4&machines=101").1, refusal(None, "machines", "101", 1..=100));
}

#[test]
fn a_big_board_beside_a_small_one_keeps_its_own_cap() {
    let lab = finished("#/lab?game=hexapawn&b.board=3x4&machines=1200&train=1");
    let machines: Vec<u32> = lab.experiments().iter().map(|experiment| experiment.results().machines()).collect();
    assert_eq!(machines, [1_200, 1_000]);
}

#[test]
fn results_depend_on_the_seed_and_not_on_the_neighbours() {
    let last = |link| finished(link).experiments().last().unwrap().results().clone();
    assert_eq!(last("#/lab?machines=20&seed=a"), last("#/lab?game=hexapawn&b.game=cups&machines=20&seed=a"));
    assert_ne!(last("#/lab?machines=20&seed=a"), last("#/lab?machines=20&seed=b"));
}

#[test]
fn stopping_leaves_the_set_ups_level_and_going_on_changes_nothing() {
    let link = "#/lab?question=trainers&machines=20";
    let mut lab = Lab::new(read(link).0);
    while lab.progress().0 < 40 {
        lab.advance();
    }
    lab.set_stopped(true);
    assert_eq!(lab.status(), LabStatus::Stopped);
    assert!(lab.experiments().iter().all(|experiment| experiment.results().machines() == 10));
    lab.set_stopped(false);
    while lab.status() == LabStatus::Running {
        lab.advance();
    }
    for (resumed, whole) in lab.experiments().iter().zip(finished(link).experiments()) {
        assert_eq!(resumed.results(), whole.results());
    }
}

#[test]
fn there_are_always_one_to_four_set_ups() {
    let (mut plan, _) = read("#/lab");
    (0..9).for_each(|_| plan.add_contender());
    assert_eq!(plan.contenders.len(), 4);
    (0..9).for_each(|_| plan.remove_contender(0));
    assert_eq!(plan.contenders.len(), 1);
}
