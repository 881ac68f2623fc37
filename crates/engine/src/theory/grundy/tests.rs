use super::{GrundySequence, Period};
use crate::theory::samples::Samples;
use crate::theory::{OctalGame, TakeSet, mex};

fn finished(game: OctalGame, last_heap: usize) -> GrundySequence {
    let mut sequence = GrundySequence::new(game, last_heap);
    sequence.advance(usize::MAX);
    sequence
}

fn take(amounts: &[u32]) -> OctalGame {
    TakeSet::new(amounts).unwrap().into()
}

fn octal(code: &str) -> OctalGame {
    OctalGame::parse(code).unwrap()
}

fn values(sequence: &GrundySequence, count: usize) -> Vec<u16> {
    (0..count).map(|heap| sequence.value(heap).unwrap()).collect()
}

fn values_by_definition(game: &OctalGame, count: usize) -> Vec<u16> {
    let mut values: Vec<u16> = Vec::new();
    for heap in 0..count {
        let mut reached = Vec::new();
        game.for_each_move(heap, |a, b| reached.push(u128::from(values[a] ^ values[b])));
        values.push(mex(&reached) as u16);
    }
    values
}

#[test]
fn take_sets_have_their_least_periods() {
    let period = |amounts| finished(take(amounts), 100).period().unwrap();
    assert_eq!(period(&[1, 3]), Period { start: 0, length: 2 });
    assert_eq!(period(&[1, 3, 4]), Period { start: 0, length: 7 });
    assert_eq!(period(&[2, 5, 7]), Period { start: 0, length: 22 });
    assert_eq!(values(&finished(take(&[1, 3, 4]), 100), 7), [0, 1, 0, 1, 2, 3, 2]);
}

#[test]
fn kayles_is_oeis_a002186() {
    let kayles = finished(octal(".77"), 200);
    assert_eq!(values(&kayles, 13), [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4]);
    assert_eq!(kayles.period(), Some(Period { start: 71, length: 12 }));
}

#[test]
fn dawsons_chess_is_oeis_a002187() {
    let dawson = finished(octal(".137"), 200);
    assert_eq!(values(&dawson, 13), [0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2]);
    assert_eq!(dawson.period(), Some(Period { start: 52, length: 34 }));
}

#[test]
fn a_period_is_given_from_the_first_heap_that_proves_it() {
    assert_eq!(finished(octal(".77"), 166).period(), None);
    assert!(finished(octal(".77"), 167).period().is_some());
    assert_eq!(finished(take(&[1, 3, 4]), 9).period(), None);
    assert!(finished(take(&[1, 3, 4]), 10).period().is_some());
}

#[test]
fn without_a_period_nothing_is_known_past_the_last_heap() {
    let sequence = finished(octal(".007"), 500);
    assert!(sequence.is_finished() && sequence.value(500).is_some());
    assert_eq!(sequence.value(501), None);
}

#[test]
fn every_period_proven_of_a_short_code_holds_far_beyond_its_proof() {
    let mut proven = 0;
    for code in 0..0o1000 {
        let game = octal(&format!(".{code:03o}"));
        let expected = values_by_definition(&game, 160);
        for last_heap in [0, 1, 2, 3, 5, 8, 13, 21, 60] {
            let sequence = finished(game.clone(), last_heap);
            let known = if sequence.period().is_some() { 160 } else { last_heap + 1 };
            assert_eq!(values(&sequence, known), expected[..known], "{game}");
            proven += usize::from(sequence.period().is_some());
        }
    }
    assert!(proven > 300);
}

#[test]
fn small_steps_give_the_values_of_the_definition() {
    let mut samples = Samples::new(4);
    for _ in 0..100 {
        let amounts: Vec<u32> = (0..=samples.below(5)).map(|_| 1 + samples.below(100)).collect();
        let mut sequence = GrundySequence::new(take(&amounts), 3000);
        while !sequence.is_finished() {
            sequence.advance(7);
        }
        assert_eq!(values(&sequence, 3001), values_by_definition(&take(&amounts), 3001));
    }
}

#[test]
fn games_that_split_without_taking_have_their_published_values() {
    for (code, first, start, length) in
        [("4.0", &[0, 0, 1, 0, 1][..], 1, 2), ("4.72", &[0, 1, 2, 4, 1, 2, 4], 1, 3), ("4.12", &[0], 6, 7)]
    {
        let sequence = finished(octal(code), 200);
        assert_eq!(sequence.period(), Some(Period { start, length }), "{code}");
        assert!(first.iter().enumerate().all(|(heap, &value)| sequence.value(heap) == Some(value)), "{code}");
    }
}
