use super::*;
use crate::learning::Seed;
use crate::links::{Link, Screen, Settings};
use crate::store::Document;
use crate::testing::open;
use crate::training::Setup;

fn index_of(lesson: Lesson, name: &str) -> usize {
    lesson.steps().iter().position(|step| step.name == name).unwrap()
}

#[test]
fn each_lesson_takes_45_minutes_and_asks_five_questions() {
    for lesson in Lesson::ALL {
        let minutes: u32 = lesson.steps().iter().map(|step| step.minutes).sum();
        assert_eq!((Lesson::MINUTES_TO_JOIN + minutes, lesson.questions().count()), (45, QUESTIONS), "{lesson:?}");
        assert!((0..lesson.steps().len()).all(|index| index_of(lesson, lesson.steps()[index].name) == index));
    }
}

#[test]
fn the_steps_and_the_right_answers_keep_their_released_places() {
    let line = |lesson: Lesson| {
        let name = |step: &Step| match step.activity {
            Activity::Question { right } => format!("{}={right}", step.name),
            _ => step.name.to_owned(),
        };
        lesson.steps().iter().map(name).collect::<Vec<_>>().join(" ")
    };
    let released: Vec<&str> = released_sample!("lesson-steps.txt").lines().collect();
    assert_eq!(released.len(), Lesson::ALL.len());
    for (lesson, released) in Lesson::ALL.into_iter().zip(released) {
        assert!(line(lesson).starts_with(released), "{}", line(lesson));
    }
}

#[test]
fn every_machine_that_a_lesson_shows_opens_without_an_error() {
    for step in Lesson::ALL.into_iter().flat_map(Lesson::steps) {
        for link in step.demos.iter().copied().chain(step.evidence).chain(step.work().map(|work| work.link)) {
            if Setup::of_screen(Link::parse(link).screen().unwrap()).is_some() {
                open(link);
            }
        }
    }
    let evidence = Lesson::Cups.steps()[index_of(Lesson::Cups, "proof")].evidence.unwrap();
    assert!(open(evidence).state().progress.learner.flawless_after().is_some());
}

#[test]
fn a_pair_that_never_wins_still_gets_through_all_but_the_challenge() {
    for lesson in Lesson::ALL {
        let mut progress = Progress::new(lesson, 1);
        progress.sentence = "It learns.".to_owned();
        for (index, step) in lesson.steps().iter().enumerate() {
            if step.work().is_some() || matches!(step.activity, Activity::Pool | Activity::HandIn) {
                (0..30).for_each(|_| progress.achieve(index, Feat::Try { won: false }));
            }
            (0..OPTIONS).for_each(|option| progress.pick(index, option));
            assert_eq!(progress.is_done(index), !matches!(step.activity, Activity::Challenge(_)), "{}", step.name);
        }
        assert!(progress.is_finished());
    }
}

#[test]
fn a_question_keeps_the_first_answer_and_a_guess_the_last() {
    let (mut progress, [guess, question]) =
        (Progress::new(Lesson::Cups, 1), ["can-it", "draw"].map(|name| index_of(Lesson::Cups, name)));
    for (option, is_done) in [(0, false), (7, false), (2, true)] {
        progress.pick(guess, option);
        progress.pick(question, option);
        assert_eq!(progress.is_done(question), is_done);
    }
    assert_eq!(progress.record(guess).pick, Some(2));
    assert_eq!((progress.answers().picks, progress.answers().right()), ([None, Some(0), None, None, None], 0));
}

#[test]
fn a_challenge_keeps_the_record_and_has_no_fast_forward() {
    let (mut progress, step) = (Progress::new(Lesson::Cups, 1), index_of(Lesson::Cups, "challenge"));
    [31, 24, 40].into_iter().for_each(|games| progress.achieve(step, Feat::Perfect { games }));
    assert_eq!(progress.record(step).perfect_after, Some(24));
    for lesson in Lesson::ALL {
        let work = lesson.steps()[index_of(lesson, "challenge")].work().unwrap();
        assert!(!work.extras.contains(&Extra::FastForward) && !work.extras.contains(&Extra::Hint));
    }
}

#[test]
fn a_pair_keeps_its_machine_until_the_classs_arrives() {
    let mut progress = Progress::new(Lesson::Cups, 7);
    let machines = |progress: &Progress| {
        let work = |name| Lesson::Cups.steps()[index_of(Lesson::Cups, name)].work().unwrap();
        ["teach", "more", "round-two", "proof"].map(|name| progress.stage(work(name)).without("pace"))
    };
    let own = progress.own_machine().unwrap();
    assert_eq!(machines(&progress), [(); 4].map(|()| own.clone()));
    progress.class_machine = "abc".to_owned();
    let merged = own.clone().with("machine", "abc");
    assert_eq!(machines(&progress), [own.clone(), own, merged.clone(), merged]);
}

#[test]
fn the_clicker_visits_every_slide_once_in_each_direction() {
    for (lesson, hidden) in Lesson::ALL.into_iter().flat_map(|lesson| [(lesson, false), (lesson, true)]) {
        let walk = |from, onward| std::iter::successors(Some(from), move |place: &Place| place.beside(onward, hidden));
        let places: Vec<Place> = walk(Place { step: Some(0), ..Place::of_projector(lesson) }, true).collect();
        let all: Vec<Slide> = (0..lesson.steps().len()).flat_map(|step| lesson.slides(step, hidden)).collect();
        assert_eq!(places.iter().map(|place| place.slide(hidden)).collect::<Vec<_>>(), all);
        assert!(walk(*places.last().unwrap(), false).eq(places.iter().rev().copied()));
        assert!(places.iter().all(|place| Place::read(&mut Settings::of(&place.link())) == *place));
        assert_eq!(all.contains(&Slide::Answer), !hidden);
        assert_eq!(places[0].link().screen(), Ok(Screen::Lesson));
    }
}

const SAVED: &str = released_sample!("lesson-v1.txt");

#[test]
fn released_progress_opens_whole() {
    let progress = Progress::new(Lesson::Cups, 0).reread(SAVED).unwrap();
    assert_eq!((progress.tag, progress.step, progress.name.as_str()), (4_711, 9, "Füchse & Co"));
    assert_eq!(progress.record(2), Record { pick: None, tries: 5, wins: 3, perfect_after: None });
    assert_eq!((progress.record(6).perfect_after, progress.answers().picks[0]), (Some(48), Some(2)));
    assert_eq!(progress.to_text(), SAVED);
    assert_eq!(progress.reread(&SAVED.replace("lesson 1", "lesson 2")), None);
}

#[test]
fn mangled_progress_is_refused_or_sound() {
    let (blank, mut dice) = (Progress::new(Lesson::Cups, 0), Seed(9).dice(0));
    for _ in 0..20_000 {
        let mut bytes = SAVED.as_bytes().to_vec();
        let at = dice.index(bytes.len());
        bytes.splice(at..bytes.len().min(at + dice.index(4)), (0..dice.below(3)).map(|_| dice.below(128) as u8));
        if let Some(progress) = blank.reread(&String::from_utf8_lossy(&bytes)) {
            assert!(progress.step < Lesson::Cups.steps().len());
            assert!(progress.answers().picks.iter().flatten().all(|&pick| pick < OPTIONS));
            assert_eq!(blank.reread(&progress.to_text()), Some(progress));
        }
    }
}
