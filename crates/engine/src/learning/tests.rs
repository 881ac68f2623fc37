//! Exact fractions and bead lists are from an independent brute force.

use super::*;
use crate::games::tests::{line, small_games};
use crate::games::{Cups, Graph, Hexapawn, NodeId, Rules, Side};

const RULES: [Rule; 3] = [Rule::KeepLast, Rule::CrossOff, Rule::Reward(Rewards::DEFAULT)];
const TRAINERS: [Trainer; 5] = [Trainer::Random, Trainer::Perfect, Trainer::Coach, Trainer::Machine, Trainer::Mixed];

fn cups(rule: Rule) -> Machine {
    Machine::new(Rules::Cups(Cups::default()).graph(), rule)
}

fn hexapawn() -> Machine {
    Machine::new(Rules::Hexapawn(Hexapawn::default()).graph(), Rule::CrossOff)
}

fn cup(machine: &Machine, left: usize) -> &[u64] {
    machine.beads_at(machine.graph().boxes(Side::Machine)[left - 1])
}

fn learn(machine: &mut Machine, moves: &str) -> Vec<Change> {
    let (before, mut changes) = (machine.clone(), Vec::new());
    machine.learn(&line(before.graph(), moves), |change| changes.push(change));
    changes.sort_by_key(|change| change.bead);
    assert_eq!(changes, machine.changes_since(&before));
    changes
}

fn until_perfect(machine: Machine, seed: u64, trainer: Trainer) -> Learner {
    let mut learner = Learner::new(machine, Seed(seed));
    while learner.flawless_after().is_none() {
        assert!(learner.score().games < 20_000, "seed {seed} never became perfect");
        learner.train(trainer, 1);
    }
    learner
}

/// The win chance against an opponent who sees the beads, by walking the whole tree.
fn worst_chance(machine: &Machine, graph: &Graph, id: NodeId) -> f64 {
    let chances = graph.targets(id).iter().map(|&target| worst_chance(machine, graph, target));
    match (graph[id].outcome, graph[id].mover) {
        (Some(outcome), _) => f64::from(outcome.winner == Side::Machine),
        (None, Side::Human) => chances.fold(1.0, f64::min),
        (None, Side::Machine) => {
            let weighted: f64 = chances.zip(machine.beads_at(id)).map(|(chance, &count)| chance * count as f64).sum();
            weighted / machine.total_at(id).max(1) as f64
        }
    }
}

#[test]
fn new_machines_have_their_known_chances() {
    for (machine, against_random, against_best) in
        [(cups(Rule::KeepLast), 2155.0 / 4374.0, 1.0 / 27.0), (hexapawn(), 173.0 / 432.0, 1.0 / 8.0)]
    {
        assert!((Chances::of(&machine).win - against_random).abs() < 1e-12);
        assert!((worst_chance(&machine, machine.graph(), machine.graph().start) - against_best).abs() < 1e-12);
    }
}

#[test]
fn keep_last_goes_back_past_a_last_coin() {
    let mut machine = cups(Rule::KeepLast);
    assert_eq!(learn(&mut machine, "3-3-3-1"), []);
    assert_eq!(learn(&mut machine, "3-3-1-2-1").len(), 1);
    assert_eq!((cup(&machine, 1), cup(&machine, 4)), (&[1][..], &[0, 1, 1][..]));
}

#[test]
fn cross_off_empties_a_cup_and_then_blames_the_draw_before() {
    let mut machine = cups(Rule::CrossOff);
    learn(&mut machine, "3-3-1-2-1");
    assert_eq!((cup(&machine, 1), cup(&machine, 4)), (&[0][..], &[1, 1, 1][..]));
    learn(&mut machine, "3-3-1-2");
    assert_eq!(cup(&machine, 4), [0, 1, 1]);
}

#[test]
fn reward_changes_every_bead_drawn_but_spares_the_last() {
    let mut machine = cups(Rule::Reward(Rewards::DEFAULT));
    learn(&mut machine, "3-3-3-1");
    assert_eq!((cup(&machine, 10), cup(&machine, 4)), (&[4, 4, 7][..], &[4, 4, 7][..]));
    (0..4).for_each(|_| drop(learn(&mut machine, "3-3-1-2-1")));
    assert_eq!([10, 4, 1].map(|left| cup(&machine, left)), [&[4, 4, 3][..], &[0, 4, 7], &[1]]);
}

#[test]
fn the_cups_are_perfect_after_exactly_15_losses() {
    for seed in 0..100 {
        let learner = until_perfect(cups(Rule::KeepLast), seed, TRAINERS[seed as usize % 3]);
        assert_eq!(learner.score().losses, 15);
        for (left, coin) in [(10, 1), (8, 3), (7, 2), (6, 1), (4, 3), (3, 2), (2, 1)] {
            let coins: Vec<usize> =
                (1..).zip(cup(learner.machine(), left)).filter(|(_, n)| **n > 0).map(|(coin, _)| coin).collect();
            assert_eq!(coins, [coin]);
        }
        assert_eq!((cup(learner.machine(), 9), Chances::of(learner.machine()).win), (&[1, 1, 1][..], 1.0));
    }
}

#[test]
fn hexapawn_becomes_unbeatable_from_many_seeds() {
    for seed in 0..100 {
        let learner = until_perfect(hexapawn(), seed, TRAINERS[seed as usize % 3]);
        let machine = learner.machine();
        assert_eq!(worst_chance(machine, machine.graph(), machine.graph().start), 1.0);
    }
}

#[test]
fn the_coach_needs_a_median_of_at_most_30_games() {
    for machine in [cups(Rule::KeepLast), hexapawn()] {
        let mut games: Vec<u64> =
            (0..501).map(|seed| until_perfect(machine.clone(), seed, Trainer::Coach).score().games).collect();
        games.sort_unstable();
        assert!(games[250] <= 30, "median {}", games[250]);
    }
}

#[test]
fn the_coach_perfects_every_game_and_punishment_spares_winning_beads() {
    for rules in small_games() {
        for rule in [Rule::KeepLast, Rule::CrossOff] {
            let learner = until_perfect(Machine::new(rules.graph(), rule), 1, Trainer::Coach);
            let (machine, graph) = (learner.machine(), learner.machine().graph());
            for change in machine.changes_since(&machine.untrained()) {
                let (owner, choice) = graph.home_of(change.bead);
                assert_eq!(graph[graph.targets(owner)[choice]].winner, Side::Human, "{rules:?}");
            }
        }
    }
}

#[test]
fn the_verdict_agrees_with_brute_force_after_every_game() {
    for (i, rules) in small_games().into_iter().enumerate() {
        let graph = rules.graph();
        for (j, rule) in RULES.into_iter().enumerate() {
            let mut learner = Learner::new(Machine::new(graph.clone(), rule), Seed(7));
            for _ in 0..40 {
                learner.train(TRAINERS[(i + j) % 5], 1);
                let (machine, perfect) = (learner.machine(), learner.flawless_after().is_some());
                assert_eq!(perfect, !proof::Reach::of(machine).bad_beads.contains(&true), "{rules:?} {rule:?}");
                let unbeatable = worst_chance(machine, &graph, graph.start) == 1.0;
                assert_eq!(unbeatable, perfect && graph.winner() == Side::Machine, "{rules:?} {rule:?}");

                let exposed = Coach::study(machine).exposing_game(machine);
                assert_eq!(exposed.is_none(), perfect);
                if let Some(game) = exposed {
                    assert_eq!(game.outcome(&graph).winner, Side::Human);
                    assert!(game.draws(&graph, Side::Machine).any(|ply| graph.is_mistake(ply.node, ply.choice)));
                    assert!(game.draws(&graph, Side::Machine).all(|ply| machine.beads_at(ply.node)[ply.choice] > 0));
                }
            }
        }
    }
}

#[test]
fn from_nine_cross_off_learns_to_resign_at_once() {
    let machine = Machine::new(Rules::Cups(Cups { pieces: 9, ..Cups::default() }).graph(), Rule::CrossOff);
    assert!(!proof::resigns_at_once(&machine));
    let mut learner = Learner::new(machine, Seed(3));
    learner.train(Trainer::Perfect, 100);
    assert!(proof::resigns_at_once(learner.machine()) && learner.flawless_after().is_some());
    assert_eq!((proof::Reach::of(learner.machine()).games, Chances::of(learner.machine()).win), (1, 0.0));
}

#[test]
fn the_win_chance_is_what_sampling_finds() {
    let unchanging = Rule::Reward(Rewards { start: 2, win: 0, loss: 0 });
    let mut machine = Machine::new(hexapawn().graph().clone(), unchanging);
    assert_eq!(proof::Reach::of(&machine).games, 134);
    machine.set_beads((0..47).map(|bead| (bead, bead as u64 % 5)));
    let mut learner = Learner::new(machine.clone(), Seed(1));
    learner.train(Trainer::Random, 200_000);
    assert!((learner.score().wins() as f64 / 200_000.0 - Chances::of(&machine).win).abs() < 0.005);
}

#[test]
fn one_run_equals_several_and_a_game_by_hand_draws_the_same() {
    for trainer in TRAINERS {
        for rule in RULES {
            let mut at_once = Learner::new(cups(rule), Seed::from_text("split"));
            let mut singly = at_once.clone();
            at_once.train(trainer, 60);
            for _ in 0..60 {
                let before = singly.clone();
                let (game, _) = singly.train_once(trainer);
                let graph = before.machine().graph();
                let mut by_hand = crate::games::Line::new(graph);
                for ply in game.plies() {
                    assert!(graph[ply.node].mover == Side::Human || before.draw(&by_hand) == Some(ply.choice));
                    by_hand.play(graph, ply.choice);
                }
            }
            assert_eq!(at_once, singly);
        }
    }
}

/// The hash is FNV's published vector. The rolls are from a separate implementation of SplitMix64
/// and xoshiro256++.
#[test]
fn seeds_never_change() {
    assert_eq!(Seed::from_text("foobar"), Seed(0x8594_4171_f739_67e8));
    let mut dice = Seed::from_text("foobar").dice(3);
    assert_eq!([6, 1_000, 1 << 40].map(|count| dice.below(count)), [0, 698, 292759656201]);
}

#[test]
fn the_mixed_trainer_plays_half_of_its_moves_as_each_of_the_others() {
    let graph = Rules::Cups(Cups { first: Side::Human, ..Cups::default() }).graph();
    let (mut dice, mut counts) = (Seed(1).dice(0), [0.0_f64; 3]);
    (0..60_000).for_each(|_| counts[trainer::mixed_choice(&graph, graph.start, &mut dice)] += 1.0 / 60_000.0);
    // From ten pieces, only taking one wins.
    for (found, expected) in counts.into_iter().zip([1.0 / 2.0 + 1.0 / 6.0, 1.0 / 6.0, 1.0 / 6.0]) {
        assert!((found - expected).abs() < 0.01, "{counts:?}");
    }
}
