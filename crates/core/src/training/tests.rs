use super::*;
use crate::games::{Ending, Side};
use crate::learning::{Chances, Score, Seed, Trainer};
use crate::links::{Link, Named, Settings};
use crate::testing::{LINKS, act_at_random, begin, open};

#[test]
fn a_link_is_written_as_it_was_read() {
    for link in LINKS {
        assert_eq!(open(link).opening().link().to_string(), link);
    }
    assert_eq!(open("#/cups?takes=3;2;1&pieces=10&train=0&lang=de").opening().link().to_string(), "#/cups");
}

#[test]
fn a_game_in_which_nobody_can_move_is_refused() {
    let link = Link::parse("#/cups?pieces=4&takes=12");
    let mut settings = Settings::of(&link);
    assert_eq!(Setup::cups().read(&mut settings).link().to_string(), "#/cups?pieces=12&takes=12");
    assert_eq!(settings.errors.len(), 1);
}

#[test]
fn step_mode_takes_one_press_for_each_step() {
    let mut session = open("#/cups?games=3-3-1-2&pace=step");
    session.apply(Action::SetPace(Pace::Step));
    let mut seen = vec![(session.scene().phase, session.state().score().losses, session.scene().changes.len())];
    for _ in 0..4 {
        session.apply(Action::Next);
        assert_eq!(session.pause(), None);
        seen.push((session.scene().phase, session.state().score().losses, session.scene().changes.len()));
    }
    use Phase::*;
    assert_eq!(seen, [(MachineToMove, 0, 0), (Found, 0, 0), (Drawn(0), 0, 0), (Ended, 1, 0), (Learned, 1, 1)]);
    assert_eq!(session.scene().lit().map(|id| session.scene().graph().position(id)), Some("4"));
}

#[test]
fn the_machine_waits_for_a_press_and_input_never_waits_for_it() {
    let mut session = open("#/cups?games=1-1");
    assert_eq!(session.pause(), None);
    session.apply(Action::Next);
    assert!(session.pause().is_some());
    session.apply(Action::Next);
    assert!(session.scene().awaits_human() && session.pause().is_none());
}

#[test]
fn real_cups_take_the_coin_that_was_really_drawn() {
    let mut session = open("#/cups?games=3-3-1-2-1,3-3");
    session.apply(Action::SetPace(Pace::Real));
    for action in [Action::Next, Action::Next, Action::Draw(0)] {
        session.apply(action);
        assert!(session.awaits_real_draw(), "neither a press nor a removed coin will do");
    }
    session.apply(Action::Draw(2));
    assert_eq!(session.scene().phase, Phase::Drawn(2));
}

#[test]
fn a_replayed_game_at_an_empty_box_is_a_resignation() {
    let session = open("#/cups?rule=cross-off&games=3-3-1-2-1,3-3-2-1");
    assert_eq!(session.state().score(), Score { games: 2, losses: 2, ties: 0 });
    assert_eq!(
        session.scene().outcome().map(|outcome| (outcome.winner, outcome.ending)),
        Some((Side::Human.into(), Ending::Resigned))
    );
}

#[test]
fn a_bad_replay_names_its_game_and_move() {
    let legal = ["1", "2", "3"].map(String::from).to_vec();
    for (games, game, name, problem) in [
        ("3-4", 1, "4", ReplayProblem::Illegal { legal }),
        ("3-3-1-2-1,3-3-1", 2, "1", ReplayProblem::BeadGone),
        ("3-3-3-1-1", 1, "1", ReplayProblem::AfterTheEnd),
        ("3-3,3", 1, "3-3", ReplayProblem::Unfinished),
    ] {
        let (session, error) = begin(&format!("#/cups?games={games}&train=50"));
        assert_eq!(error, Some(OpeningError::Replay { game, name: name.into(), problem }));
        assert!(session.state().score().games <= 1);
    }
}

#[test]
fn a_seed_gives_one_machine_whether_trained_in_one_run_or_several() {
    for (trainer, name) in Trainer::NAMES.iter().copied() {
        let at_once = open(&format!("#/hexapawn?rule=reward&seed=x&train=2500&trainer={name}"));
        let mut in_parts = open("#/hexapawn?rule=reward&seed=x");
        for games in [1, 1_300, 99, 1_100] {
            in_parts.apply(Action::Train { games, trainer });
            while in_parts.run().is_some() {
                in_parts.work(&|| false);
            }
        }
        assert_eq!(at_once.state().progress.learner, in_parts.state().progress.learner);
        assert_eq!(at_once.state().progress.curve.last(), in_parts.state().progress.curve.last());
    }
}

#[test]
fn a_stopped_run_keeps_its_results() {
    let (mut session, _) = Opening::of(&Link::parse("#/cups?rule=reward&train=100000000")).unwrap().begin(1);
    (0..1_100).for_each(|_| session.work(&|| false));
    let (played, _) = session.run().unwrap();
    session.apply(Action::Stop);
    let Progress { learner, curve, log } = &*session.state().progress;
    assert_eq!((session.run(), learner.score().games, curve.last().score.games), (None, played, played));
    assert_eq!(&log.machine_after(log.entries().len() - 1, learner.machine()), learner.machine());
}

#[test]
fn the_record_stays_bounded_and_true() {
    let mut session = open("#/cups?rule=reward&train=300000");
    for _ in 0..5 {
        session.apply(Action::Train { games: 1_000, trainer: Trainer::Perfect });
        session.work(&|| true);
    }
    let Progress { learner, curve, log } = &*session.state().progress;
    assert!(curve.points().len() <= 4_096 && log.entries().len() <= 2_000);
    assert_eq!(curve.last().win_chance, Chances::of(learner.machine()).win as f32);
    assert_eq!(&log.machine_after(log.entries().len() - 1, learner.machine()), learner.machine());
}

#[test]
fn looking_back_shows_the_machine_as_it_was() {
    let mut session = open("#/hexapawn?seed=x&train=40");
    session.apply(Action::LookBack(11));
    assert_eq!(session.scene().machine, open("#/hexapawn?seed=x&train=12").state().machine());
    assert_eq!((session.scene().score.games, session.state().score().games), (12, 40));
}

#[test]
fn the_exposing_game_steps_both_ways_and_changes_nothing() {
    let mut session = open("#/hexapawn?seed=x&train=10");
    let before = session.state().clone();
    session.apply(Action::Expose);
    while session.scene().outcome().is_none() {
        let (line, phase) = (session.scene().line.clone(), session.scene().phase);
        session.apply(Action::Next);
        session.apply(Action::Undo);
        assert_eq!((session.scene().line, session.scene().phase), (&line, phase));
        session.apply(Action::Next);
    }
    assert_eq!(session.scene().outcome().unwrap().winner, Side::Human);
    session.apply(Action::Next);
    assert_eq!((session.scene().showing, session.state()), (Showing::Present, &before));
}

#[test]
fn undo_then_redo_changes_nothing_and_undo_reaches_the_start() {
    for (round, link) in LINKS.into_iter().cycle().take(28).enumerate() {
        let (mut session, mut dice) = (open(link), Seed(5).dice(round as u64));
        let start = session.state().clone();
        for _ in 0..250 {
            act_at_random(&mut session, &mut dice);
            if session.scene().showing == Showing::Present && session.can_undo() && dice.below(3) == 0 {
                let before = session.state().clone();
                session.apply(Action::Undo);
                session.apply(Action::Redo);
                assert_eq!(session.state(), &before);
            }
        }
        while session.can_undo() {
            session.apply(Action::Undo);
        }
        assert_eq!(session.state(), &start);
    }
}

#[test]
fn undo_goes_back_300_steps_or_over_15_long_runs() {
    for (games, steps) in [(1, 300), (1_000, 15)] {
        let mut session = open("#/cups");
        for _ in 0..steps + 5 {
            session.apply(Action::Train { games, trainer: Trainer::Random });
            session.work(&|| true);
        }
        while session.can_undo() {
            session.apply(Action::Undo);
        }
        assert_eq!(session.state().score().games, 5 * games);
    }
}
