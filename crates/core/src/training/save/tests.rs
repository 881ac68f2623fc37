use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::*;
use crate::learning::Score;
use crate::testing::{LINKS, act_at_random, open};
use crate::training::{Opening, OpeningError, Phase, Session};

/// Written by version 1. These two files must open for ever, and must never be rewritten.
const FILE_V1: &str = released_sample!("machine-v1.json");
const LINK_V1: &str = released_sample!("machine-link-v1.txt");

fn state_in(file: &str) -> Result<State, SaveError> {
    Record::parse(file)?.state()
}

#[test]
fn saving_then_loading_changes_nothing() {
    for (round, link) in LINKS.into_iter().chain(["#/cups?rule=reward&train=5000&trainer=machine"]).enumerate() {
        let (mut session, mut dice) = (open(link), Seed(8).dice(round as u64));
        for _ in 0..250 {
            act_at_random(&mut session, &mut dice);
            let record = Record::new(session.opening(), session.state(), 12);
            let read = Record::parse(&record.to_json()).unwrap();
            assert_eq!((&read, read.state().as_ref()), (&record, Ok(session.state())));
        }
    }
}

#[test]
fn a_shared_link_holds_the_beads_the_score_and_the_curve() {
    let trained = open("#/hexapawn?seed=x&train=300");
    let link = share_link(trained.opening().setup, &trained.state().progress).to_string();
    let (sent, received) = (&trained.state().progress, open(&link).state().progress.clone());
    assert_eq!((received.learner.machine(), &received.curve), (sent.learner.machine(), &sent.curve));
    assert_eq!(received.learner.flawless_after(), sent.learner.flawless_after());
    assert!(link.len() < 400, "{} characters", link.len());
}

#[test]
fn a_link_that_is_cut_anywhere_or_given_other_rules_is_noticed() {
    let link = LINK_V1.trim();
    let cuts = (link.find("machine=").unwrap() + 9..link.len()).map(|end| link[..end].to_owned());
    for broken in cuts.chain([format!("{link}&first=human")]) {
        let (session, error) = Opening::of(&Link::parse(&broken)).unwrap().begin(1);
        assert_eq!((error, session.state().score().games), (Some(OpeningError::Machine(SaveError::Damaged)), 0));
    }
}

#[test]
fn version_1_still_opens() {
    let state = state_in(FILE_V1).unwrap();
    let afresh = open("#/hexapawn?rule=reward&seed=sample&train=1200&trainer=machine");
    assert_eq!((&state.progress, state.game.phase), (&afresh.state().progress, Phase::Drawn(1)));

    let shared = open(LINK_V1.trim());
    assert_eq!(shared.state().score(), Score { games: 2, losses: 1, ties: 0 });
    assert_eq!(shared.state().machine(), open("#/cups?games=3-3-3-1,3-3-1-2-1").state().machine());
}

#[test]
fn a_file_opens_after_an_editor_has_saved_it() {
    let clean = state_in(FILE_V1);
    let edited = format!("{}\r\n", FILE_V1.replace(",\"", ",\r\n  \""));
    assert_eq!(state_in(&edited), clean);
    assert_eq!(state_in(&FILE_V1.replace(":1200,", ":1200.0,")), clean);
}

#[test]
fn a_bad_file_names_its_cause() {
    for (file, error) in [
        (String::new(), SaveError::Foreign),
        ("{\"version\": 1}".into(), SaveError::Foreign),
        ("[".repeat(100_000), SaveError::Foreign),
        (FILE_V1[..200].into(), SaveError::Damaged),
        (FILE_V1.replace("rule=reward", "rule=keep-last"), SaveError::Damaged),
        (FILE_V1.replace("#/hexapawn", "#/go"), SaveError::Newer),
        (FILE_V1.replace("\"version\":1", "\"version\":2"), SaveError::Newer),
    ] {
        assert_eq!(state_in(&file), Err(error));
    }
    let setup = Setup::cups();
    assert_eq!(unpack(&packed::seal(setup, vec![2]), setup), Err(SaveError::Newer));
}

/// The checksum is made right each time, so that the damage reaches the reader.
#[test]
fn a_mutated_state_is_refused_or_can_be_played() {
    let mut accepted = 0;
    for (round, link) in LINKS.into_iter().enumerate() {
        let (mut session, mut dice) = (open(link), Seed(9).dice(round as u64));
        let setup = session.opening().setup;
        for _ in 0..1_500 {
            if session.state().score().games < 8 {
                act_at_random(&mut session, &mut dice);
            }
            let mut bytes = URL_SAFE_NO_PAD.decode(pack(setup, session.state())).unwrap();
            bytes.truncate(bytes.len() - 4);
            let at = dice.index(bytes.len());
            match dice.below(4) {
                0 => bytes[at] = dice.below(256) as u8,
                1 => bytes[at] = dice.below(6) as u8,
                2 => drop(bytes.splice(at..at, vec![0xff; dice.index(11)])),
                _ => drop(bytes.remove(at)),
            }
            if let Ok(state) = unpack(&packed::seal(setup, bytes), setup) {
                let mut opened = Session::new(session.opening().clone(), state);
                (0..12).for_each(|_| act_at_random(&mut opened, &mut dice));
                assert_eq!(unpack(&pack(setup, opened.state()), setup).as_ref(), Ok(opened.state()));
                accepted += 1;
            }
        }
    }
    assert!(accepted > 100);
}
