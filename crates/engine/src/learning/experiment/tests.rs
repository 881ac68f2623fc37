use super::*;
use crate::games::{Cups, Hexapawn, Rules};
use crate::learning::{Rewards, Rule};

const SEED: Seed = Seed(7);

fn cups(rule: Rule) -> Machine {
    Machine::new(Rules::Cups(Cups::default()).graph(), rule)
}

fn hexapawn() -> Machine {
    Machine::new(Rules::Hexapawn(Hexapawn::default()).graph(), Rule::CrossOff)
}

fn run(machine: Machine, trainer: Trainer, machines: u32, games: u32) -> Results {
    let mut experiment = Experiment::new(machine, trainer, games, SEED);
    while experiment.results().machines() < machines {
        experiment.advance();
    }
    experiment.results
}

#[test]
fn results_are_those_of_machines_trained_game_by_game_and_sorted() {
    let cases = [
        (cups(Rule::KeepLast), Trainer::Random),
        (cups(Rule::Reward(Rewards::DEFAULT)), Trainer::Machine),
        (hexapawn(), Trainer::Coach),
        (hexapawn(), Trainer::Perfect),
    ];
    for (machine, trainer) in cases {
        let results = run(machine.clone(), trainer, 30, 163);
        let mut learners: Vec<Learner> = (0..30).map(|i| Learner::new(machine.clone(), SEED.branch(i))).collect();
        for checkpoint in results.curve() {
            for learner in &mut learners {
                while learner.score().games < checkpoint.games.into() {
                    learner.train_once(trainer);
                }
            }
            let mut chances: Vec<f64> = learners.iter().map(|learner| Chances::of(learner.machine()).win).collect();
            chances.sort_by(f64::total_cmp);
            for (found, rank) in [(checkpoint.win.low, 3), (checkpoint.win.median, 15), (checkpoint.win.high, 27)] {
                assert!((found - chances[rank - 1]).abs() < 0.001, "{checkpoint:?}");
                assert_eq!(found == 1.0, chances[rank - 1] == 1.0);
            }
            let perfect = learners.iter().filter_map(Learner::flawless_after).count();
            assert_eq!(checkpoint.perfect_share, perfect as f64 / 30.0);
        }
        assert_eq!(learners[0].score().games, 163);
        let mut needed: Vec<u32> =
            learners.iter().filter_map(|learner| Some(learner.flawless_after()? as u32)).collect();
        needed.sort_unstable();
        assert_eq!(results.games_until_perfect(50), needed.get(14).copied());
        assert_eq!(results.slowest_perfect(), needed.last().copied());
    }
}

#[test]
fn curves_start_at_the_known_win_chances() {
    // 2155/4374 and 173/432.
    for (machine, chance) in [(cups(Rule::KeepLast), 0.493), (hexapawn(), 0.4)] {
        let [win, lose] = [chance, 1.0 - chance].map(|chance| Range { low: chance, median: chance, high: chance });
        let start = Checkpoint { games: 0, win, lose, perfect_share: 0.0, dead_share: 0.0 };
        assert_eq!(run(machine, Trainer::Random, 3, 0).curve(), [start]);
    }
}

#[test]
fn no_cups_machine_is_perfect_before_its_fifteenth_loss() {
    let results = run(cups(Rule::KeepLast), Trainer::Coach, 200, 200);
    assert_eq!((results.perfect_within(14), results.perfect_share()), (0, 1.0));
}

#[test]
fn an_unfinished_machine_does_not_count() {
    let mut experiment = Experiment::new(cups(Rule::KeepLast), Trainer::Random, 10_000, SEED);
    experiment.advance();
    let results = experiment.results();
    assert_eq!((results.machines(), results.games_played(), results.perfect_share()), (0, 0, 0.0));
    assert_eq!((results.curve(), results.games_until_perfect(50)), (Vec::new(), None));
}

#[test]
fn the_longest_training_has_about_a_hundred_checkpoints() {
    let games: Vec<u32> = run(hexapawn(), Trainer::Random, 1, 10_000).curve().iter().map(|at| at.games).collect();
    assert_eq!(games[19..23], [19, 20, 22, 24]);
    assert_eq!((games.len(), games.last()), (107, Some(&10_000)));
}
