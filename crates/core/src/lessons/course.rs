//! The steps of the four lessons. Links name a step by its place, so new ones go at the end.

use super::step::Extra::*;
use super::step::Goal::{Look, Perfect, Tries};
use super::step::Owner::{Challenger, Class, Nobody, Pair};
use super::step::{Activity, Extra, Goal, Owner, Step, Work};

const SENTENCE: Step = Step::new("sentence", 2, Activity::Sentence);
const HAND_IN: Step = Step::new("hand-in", 5, Activity::HandIn);
const NEVER: u64 = u64::MAX;

const TEACH_CUPS: &str = "cups?pace=teach";
const TEACH_PAWNS: &str = "hexapawn?pace=teach";
const LAB_TRAINERS: &str = "lab?question=trainers&machines=300&train=150&seed=lesson";
const LAB_RULES: &str = "lab?question=rules&machines=300&seed=lesson";
const LEARNERS: &str = "learners?train=5000&seed=lesson";

pub const CUPS: &[Step] = &[
    work("play", 4, "play?heaps=10&takes=1,2,3&play=misere&opponent=human", Nobody, &[], Tries(2)),
    guess("can-it").after(&["cups?seed=demo"]),
    work("teach", 9, TEACH_CUPS, Pair, &[], wins(3, 8)).after(&[
        "cups?seed=demo&games=3",
        "cups?seed=demo&games=3-3-1",
        "cups?seed=demo&games=3-3-1-2",
        "cups?seed=demo&games=3-3-1-2-1",
    ]),
    work("more", 4, TEACH_CUPS, Pair, &[Curve], wins(3, 5)),
    Step::new("pool", 5, Activity::Pool).discussed(),
    work("round-two", 2, TEACH_CUPS, Class, &[Curve], Tries(2)),
    work("train", 2, "cups", Class, &[Curve, Verdict, FastForward], Perfect { or_tries: 20 }),
    work("proof", 3, "cups", Class, &[Theory], Tries(1)).discussed_with("cups?seed=demo&train=100&trainer=coach"),
    question("memory", 1),
    question("draw", 2),
    question("win", 0),
    question("blame", 1),
    question("streak", 2),
    SENTENCE,
    HAND_IN,
    challenge("cups?pace=fast", Challenger, &[Curve, Verdict, Restart], Perfect { or_tries: NEVER }),
];

pub const TEACHING: &[Step] = &[
    work("pawns", 10, TEACH_PAWNS, Pair, &[], wins(2, 6)).after(&[
        "hexapawn?seed=demo",
        "hexapawn?seed=demo&games=b1b2-a3a2",
        "hexapawn?seed=demo&games=b1b2-a3a2-b2c3",
    ]),
    work("race", 10, TEACH_PAWNS, Pair, &[Curve, Verdict, Hint], Perfect { or_tries: 12 }).discussed(),
    guess("who"),
    work("trainers", 4, LAB_TRAINERS, Nobody, &[], wins(1, 8)).discussed_with(LAB_TRAINERS),
    guess("how"),
    work("rules", 4, LAB_RULES, Nobody, &[], wins(1, 8)).discussed_with(LAB_RULES),
    question("unmet", 1),
    question("last", 0),
    question("often", 2),
    question("opponent", 1),
    question("punish", 2),
    SENTENCE,
    HAND_IN,
    challenge("hexapawn?pace=fast", Challenger, &[Curve, Verdict, Restart], Perfect { or_tries: NEVER }),
];

pub const CHATBOTS: &[Step] = &[
    guess("how-many").after(&["hexapawn?seed=demo", "noughts?seed=demo"]),
    work("boxes", 3, "learners?seed=lesson", Nobody, &[], Look).discussed(),
    guess("who"),
    work("board", 7, LEARNERS, Nobody, &[], Tries(4)).after(&[LEARNERS]),
    work("fool", 4, LEARNERS, Nobody, &[Blunders], Tries(2)).discussed(),
    work("write", 5, "words", Pair, &[], wins(2, 6)),
    work("rate", 4, "words", Pair, &[Ratings], Tries(3)),
    work("memory", 5, "words?context=2", Pair, &[], Tries(3)).discussed_with("compare"),
    question("chess", 1),
    question("new", 0),
    question("sure", 2),
    question("untrue", 1),
    question("chatbot", 0),
    SENTENCE,
    HAND_IN,
    challenge("words?context=2", Challenger, &[], wins(5, NEVER)),
];

pub const WINNING: &[Step] = &[
    work("magician", 4, "play?heaps=2,3,4", Nobody, &[], Tries(2)),
    work("pairs", 6, "play?heaps=5,8", Nobody, &[Hint], wins(2, 5)).discussed(),
    work("groups", 6, "play?heaps=3,4,5", Nobody, &[Groups], wins(1, 4)).after(&["play?heaps=1,6,7"]),
    work("binary", 5, "solver?heaps=3,5,7", Nobody, &[], wins(2, 30)).discussed(),
    work("revenge", 4, "play?heaps=6,9,12", Nobody, &[Hint], wins(1, 3)),
    work("sum", 5, "play?heaps=5,6,9&takes=1,2,3", Nobody, &[Groups, Hint], wins(1, 3)).discussed(),
    question("two", 2),
    question("split", 0),
    question("nim-sum", 1),
    question("move", 2),
    question("zero", 1),
    SENTENCE,
    HAND_IN,
    challenge("play?heaps=3,5,7&play=misere", Nobody, &[], wins(2, NEVER)),
];

const fn work(
    name: &'static str,
    minutes: u32,
    link: &'static str,
    owner: Owner,
    extras: &'static [Extra],
    goal: Goal,
) -> Step {
    Step::new(name, minutes, Activity::Work(Work { link, owner, extras, goal }))
}

const fn challenge(link: &'static str, owner: Owner, extras: &'static [Extra], goal: Goal) -> Step {
    Step::new("challenge", 0, Activity::Challenge(Work { link, owner, extras, goal }))
}

const fn guess(name: &'static str) -> Step {
    Step::new(name, 1, Activity::Guess)
}

const fn question(name: &'static str, right: usize) -> Step {
    Step::new(name, 1, Activity::Question { right })
}

const fn wins(wins: u64, or_tries: u64) -> Goal {
    Goal::Wins { wins, or_tries }
}
