//! Which bits of a code say what. Codes outlive releases, so nothing here may change.

use super::CodeError;
use super::bits::{Reader, Writer};
use super::symbols::BITS;
use crate::classroom::{Cohort, HandIn};
use crate::games::{Cups, Hexapawn, Noughts, Rules, Side, Winner};
use crate::learning::{Rewards, Rule, Score};
use crate::lessons::{Answers, Lesson, QUESTIONS};
use crate::links::BOARDS;
use crate::theory::{Convention, TakeSet};
use crate::training::{Opening, Setup};

/// The first symbol is Q, X or Y. Few words start with those, so prose is seldom even tried.
pub const DEFAULT_CUPS: u8 = 23;
pub const DEFAULT_HEXAPAWN: u8 = 29;
pub const OTHER_RULES: u8 = 30;

/// After [`OTHER_RULES`] and the tag. Higher numbers are left for later releases.
const CUPS: u64 = 0;
const HEXAPAWN: u64 = 1;
const NOUGHTS: u64 = 2;
/// Version 2: a lesson's answers, and its machine if it has one.
const LESSON: u64 = 3;
const LATEST_GAME: u64 = LESSON;
/// 0 is no answer.
const ANSWER_BITS: u32 = 2;

/// Low enough that a whole class's games can be added up.
const MOST_GAMES: u64 = 1 << 52;
const MOST_BEADS: usize = 1 << 16;

/// The set-up that a first symbol stands for, and its number of losing beads.
fn implied_by(kind: u8) -> Option<(Setup, usize)> {
    match kind {
        DEFAULT_CUPS => Some((Setup::cups(), 20)),
        DEFAULT_HEXAPAWN => Some((Setup::hexapawn(), 17)),
        _ => None,
    }
}

pub fn is_kind(symbol: u8) -> bool {
    matches!(symbol, DEFAULT_CUPS | DEFAULT_HEXAPAWN | OTHER_RULES)
}

/// The first symbol that stands for a set-up, and its number of losing beads.
fn implying(setup: Setup) -> Option<(u8, usize)> {
    let of_kind = |kind| implied_by(kind).filter(|(implied, _)| *implied == setup).map(|(_, beads)| (kind, beads));
    [DEFAULT_CUPS, DEFAULT_HEXAPAWN].into_iter().find_map(of_kind)
}

pub fn write(hand_in: &HandIn) -> Vec<u8> {
    let (mut out, implied) = (Writer::default(), implying(hand_in.setup));
    let kind = implied.filter(|_| hand_in.answers.is_none()).map_or(OTHER_RULES, |(kind, _)| kind);
    out.fixed(kind.into(), BITS);
    out.fixed(hand_in.tag.into(), HandIn::TAG_BITS);
    if let Some(Answers { lesson, picks }) = hand_in.answers {
        out.number(LESSON);
        out.number(lesson as u64);
        picks.iter().for_each(|pick| out.fixed(pick.map_or(0, |pick| pick as u64 + 1), ANSWER_BITS));
    }
    match implied {
        _ if !hand_in.cohort().has_machines() => {}
        Some((_, beads)) => write_training(&mut out, hand_in, beads),
        None => {
            let beads = hand_in.removed.last().map_or(0, |last| last + 1);
            write_setup(&mut out, hand_in.setup);
            out.number(beads as u64);
            write_training(&mut out, hand_in, beads);
        }
    }
    out.into_symbols()
}

fn write_training(out: &mut Writer, HandIn { setup, winners, score, removed, .. }: &HandIn, beads: usize) {
    out.set(removed, beads);

    out.number(winners.len() as u64);
    for &winner in listed_results(*setup) {
        out.set(&(0..winners.len()).filter(|&game| winners[game] == winner).collect::<Vec<_>>(), winners.len());
    }
    let later = score.since(Score::of(winners));
    out.number(later.games);
    if later.games > 0 {
        [later.losses, later.ties][..listed_results(*setup).len()].iter().for_each(|&count| out.number(count));
    }
}

/// The machine won whichever games are not listed.
fn listed_results(setup: Setup) -> &'static [Winner] {
    if setup.rules.can_tie() { &[Winner::Human, Winner::Nobody] } else { &[Winner::Human] }
}

/// `symbols` are without their checksum. Each hand-in has one spelling, and any other is refused.
pub fn read(symbols: &[u8]) -> Result<HandIn, CodeError> {
    let mut input = Reader::new(symbols);
    let (Some(kind), Some(tag)) = (input.fixed(BITS), input.fixed(HandIn::TAG_BITS)) else {
        return Err(CodeError::Damaged);
    };
    let tag = tag as u32;
    let hand_in = match implied_by(kind as u8) {
        Some((setup, beads)) => read_training(&mut input, setup, tag, beads),
        None => match input.up_to(15).ok_or(CodeError::Damaged)? {
            game if game > LATEST_GAME => return Err(CodeError::Newer),
            LESSON => {
                let place = input.below(16).ok_or(CodeError::Damaged)?;
                read_lesson(&mut input, *Lesson::ALL.get(place).ok_or(CodeError::Newer)?, tag)
            }
            game => {
                let rules = read_setup(&mut input, game).zip(input.below(MOST_BEADS));
                rules.and_then(|(setup, beads)| read_training(&mut input, setup, tag, beads))
            }
        },
    };
    hand_in.filter(|hand_in| write(hand_in) == symbols).ok_or(CodeError::Damaged)
}

fn read_lesson(input: &mut Reader, lesson: Lesson, tag: u32) -> Option<HandIn> {
    let mut picks = [None; QUESTIONS];
    for pick in &mut picks {
        *pick = (input.fixed(ANSWER_BITS)? as usize).checked_sub(1);
    }
    let (setup, answers) = (Cohort::Lesson(lesson).setup(), Some(Answers { lesson, picks }));
    match lesson.setup() {
        Some(_) => Some(HandIn { answers, ..read_training(input, setup, tag, implying(setup)?.1)? }),
        None => Some(HandIn { setup, tag, winners: Vec::new(), score: Score::default(), removed: Vec::new(), answers }),
    }
}

fn read_training(input: &mut Reader, setup: Setup, tag: u32, beads: usize) -> Option<HandIn> {
    let removed = input.set(beads)?;
    let mut winners = vec![Winner::Machine; input.below(HandIn::MOST_LISTED_GAMES + 1)?];
    for &winner in listed_results(setup) {
        input.set(winners.len())?.into_iter().for_each(|game| winners[game] = winner);
    }
    let games = input.up_to(MOST_GAMES)?;
    let losses = if games > 0 { input.up_to(games)? } else { 0 };
    let ties = if games > 0 && setup.rules.can_tie() { input.up_to(games - losses)? } else { 0 };
    let score = Score::of(&winners).plus(Score { games, losses, ties });
    Some(HandIn { setup, tag, winners, score, removed, answers: None })
}

fn write_setup(out: &mut Writer, Setup { rules, rule }: Setup) {
    match rules {
        Rules::Cups(Cups { pieces, takes, convention, first }) => {
            out.number(CUPS);
            out.fixed(pieces.into(), 5);
            out.gaps(&takes.amounts().map(|amount| amount as usize - 1).collect::<Vec<_>>());
            out.fixed((convention == Convention::Misere).into(), 1);
            out.fixed((first == Side::Machine).into(), 1);
        }
        Rules::Hexapawn(Hexapawn { ranks, files, mirror }) => {
            out.number(HEXAPAWN);
            out.fixed(BOARDS.iter().position(|&board| board == (ranks, files)).unwrap_or(0) as u64, 2);
            out.fixed(mirror.into(), 1);
        }
        Rules::Noughts(Noughts { first, mirror }) => {
            out.number(NOUGHTS);
            out.fixed((first == Side::Machine).into(), 1);
            out.fixed(mirror.into(), 1);
        }
    }
    match rule {
        Rule::KeepLast => out.fixed(0, 2),
        Rule::CrossOff => out.fixed(1, 2),
        Rule::Reward(Rewards { start, win, loss }) => {
            out.fixed(2, 2);
            [start, win, loss].into_iter().for_each(|beads| out.number(beads.into()));
        }
        Rule::Menace => out.fixed(3, 2),
    }
}

fn read_setup(input: &mut Reader, game: u64) -> Option<Setup> {
    let rules = match game {
        CUPS => {
            let pieces = input.fixed(5)? as u32;
            let amounts: Vec<u32> = input.gaps(32)?.into_iter().map(|place| place as u32 + 1).collect();
            let convention = if input.bit()? { Convention::Misere } else { Convention::Normal };
            Rules::Cups(Cups { pieces, takes: TakeSet::new(&amounts)?, convention, first: read_first(input)? })
        }
        HEXAPAWN => {
            let (ranks, files) = *BOARDS.get(input.fixed(2)? as usize)?;
            Rules::Hexapawn(Hexapawn { ranks, files, mirror: input.bit()? })
        }
        NOUGHTS => Rules::Noughts(Noughts { first: read_first(input)?, mirror: input.bit()? }),
        _ => return None,
    };
    let rule = match input.fixed(2)? {
        0 => Rule::KeepLast,
        1 => Rule::CrossOff,
        3 => Rule::Menace,
        _ => {
            let mut beads = || input.up_to(Rewards::MOST.into()).map(|beads| beads as u8);
            Rule::Reward(Rewards { start: beads()?, win: beads()?, loss: beads()? })
        }
    };
    // A code may say whatever a link may say, and no more.
    let setup = Setup { rules, rule };
    Opening::of(&setup.link()).map(|opening| opening.setup).filter(|&allowed| allowed == setup)
}

fn read_first(input: &mut Reader) -> Option<Side> {
    Some(if input.bit()? { Side::Machine } else { Side::Human })
}
