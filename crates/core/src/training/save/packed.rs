//! A [`State`] as URL-safe text. The beads are not stored: they follow from replaying the log.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::SaveError;
use super::numbers::{Reader, Writer};
use crate::games::{Line, Side};
use crate::learning::{Change, Learner, Machine, Score, Seed, Trainer};
use crate::links::Named;
use crate::training::current_game::{CurrentGame, Phase};
use crate::training::curve::{Curve, CurvePoint};
use crate::training::log::{Entry, Log};
use crate::training::{Progress, Setup, State};

const VERSION: u8 = 1;
/// Far above what training can reach, and low enough that no sum of counts overflows.
const MOST: u64 = 1 << 52;

/// An entry's kind is one of these, or `TRAINERS` plus the trainer's place in its list of names.
const SUMMARY: usize = 0;
const PERSON: usize = 1;
const TRAINERS: usize = 2;

/// `Drawn` is stored as its choice plus the length of this list.
const PHASES: [Phase; 5] = [Phase::HumanToMove, Phase::MachineToMove, Phase::Found, Phase::Ended, Phase::Learned];

/// It covers the rules too, so beads are never read as those of another game.
pub(super) fn checksum(link: &str, bytes: &[u8]) -> u32 {
    const CRC: crc::Crc<u32, crc::NoTable> = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);
    let mut digest = CRC.digest();
    digest.update(link.as_bytes());
    digest.update(bytes);
    digest.finalize()
}

pub fn pack(setup: Setup, State { tag, progress, game }: &State) -> String {
    let Progress { learner, curve, log } = &**progress;
    let mut out = Writer(vec![VERSION]);
    for number in [u64::from(*tag), learner.seed().0, learner.flawless_after().unwrap_or(0)] {
        out.number(number);
    }
    let can_tie = setup.rules.can_tie();
    write_log(&mut out, log, can_tie);
    write_curve(&mut out, curve, can_tie);
    out.index(learner.rival().is_some().into());
    if let Some(rival) = learner.rival() {
        write_changes(&mut out, &rival.changes_since(&rival.untrained()));
    }
    write_line(&mut out, &game.line);
    out.index(match game.phase {
        Phase::Drawn(choice) => PHASES.len() + choice,
        phase => PHASES.iter().position(|&known| known == phase).unwrap_or(0),
    });
    seal(setup, out.0)
}

pub(super) fn seal(setup: Setup, mut bytes: Vec<u8>) -> String {
    bytes.extend(checksum(&setup.link().to_string(), &bytes).to_le_bytes());
    URL_SAFE_NO_PAD.encode(bytes)
}

pub fn unpack(packed: &str, setup: Setup) -> Result<State, SaveError> {
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| SaveError::Damaged)?;
    let (body, sum) = bytes.split_last_chunk().ok_or(SaveError::Damaged)?;
    match body {
        _ if u32::from_le_bytes(*sum) != checksum(&setup.link().to_string(), body) => Err(SaveError::Damaged),
        [VERSION, rest @ ..] => read_state(&mut Reader(rest), setup.new_machine()).ok_or(SaveError::Damaged),
        _ => Err(SaveError::Newer),
    }
}

fn read_state(input: &mut Reader, mut machine: Machine) -> Option<State> {
    let (tag, seed, flawless_after) =
        (input.up_to(u32::MAX.into())? as u32, Seed(input.up_to(u64::MAX)?), input.up_to(MOST)?);
    let (log, score) = read_log(input, &mut machine)?;
    let curve = read_curve(input, machine.graph().can_tie())
        .filter(|curve| curve.last().score == score && flawless_after <= score.games)?;
    let mut learner = Learner::resume(machine, seed, score, flawless_after);
    if input.below(2)? == 1 {
        let rival = learner.rival_mut();
        read_changes(input, rival)?;
        rival.graph().boxes(Side::Human).iter().all(|&id| rival.total_at(id) > 0).then_some(())?;
    }
    let game = read_game(input, learner.machine(), &log)?;
    input.0.is_empty().then(|| State { tag, progress: Arc::new(Progress { learner, curve, log }), game })
}

fn write_log(out: &mut Writer, log: &Log, can_tie: bool) {
    out.index(log.entries().len());
    let mut before = Score::default();
    for entry in log.entries() {
        if let Some(line) = &entry.line {
            let place = Trainer::NAMES.iter().position(|(trainer, _)| Some(*trainer) == entry.trainer);
            out.index(place.map_or(PERSON, |place| TRAINERS + place));
            write_line(out, line);
        } else {
            out.index(SUMMARY);
            write_score(out, entry.score.since(before), can_tie);
            write_changes(out, &entry.changes);
        }
        before = entry.score;
    }
}

fn read_log(input: &mut Reader, machine: &mut Machine) -> Option<(Log, Score)> {
    let (mut log, mut score) = (Log::default(), Score::default());
    for _ in 0..input.below(Log::MOST_ENTRIES + 1)? {
        let kind = input.below(TRAINERS + Trainer::NAMES.len())?;
        let entry = if kind == SUMMARY {
            Entry::summary(read_score_after(input, score, machine.graph().can_tie())?, read_changes(input, machine)?)
        } else {
            let line = read_line(input, machine, true).filter(|game| game.is_decided(machine))?.line;
            let mut changes = Vec::new();
            machine.learn(&line, |change| changes.push(change));
            let trainer = kind.checked_sub(TRAINERS).map(|place| Trainer::NAMES[place].0);
            Entry { score: score.after(line.outcome(machine.graph()).winner), changes, line: Some(line), trainer }
        };
        score = entry.score;
        log.push(entry, machine);
    }
    Some((log, score))
}

/// The bits of a point's chances. That to lose is stored only where games can tie.
fn bits_of(point: CurvePoint, can_tie: bool) -> u64 {
    u64::from(point.win_chance.to_bits()) | if can_tie { u64::from(point.lose_chance.to_bits()) << 32 } else { 0 }
}

fn point_from(score: Score, bits: u64, can_tie: bool) -> Option<CurvePoint> {
    let chance = |bits: u64| Some(f32::from_bits(bits as u32)).filter(|chance| (0.0..=1.0).contains(chance));
    let point = CurvePoint::new(score, chance(bits)?, chance(bits >> 32).filter(|_| can_tie));
    Some(point).filter(|&point| bits_of(point, can_tie) == bits && score.games <= MOST)
}

/// Most points repeat the step before them, so each step is stored once with a count.
fn write_curve(out: &mut Writer, curve: &Curve, can_tie: bool) {
    let bits = |point| bits_of(point, can_tie);
    let step = |pair: &[CurvePoint]| (pair[1].score.since(pair[0].score), bits(pair[1]) ^ bits(pair[0]));
    let steps: Vec<(Score, u64)> = curve.points().windows(2).map(step).collect();
    out.number(bits(curve.points()[0]));
    for repeats in steps.chunk_by(|a, b| a == b) {
        out.index(repeats.len());
        write_score(out, repeats[0].0, can_tie);
        out.number(repeats[0].1);
    }
    out.index(0);
}

fn read_curve(input: &mut Reader, can_tie: bool) -> Option<Curve> {
    let mut curve = Curve::starting_at(point_from(Score::default(), input.up_to(u64::MAX)?, can_tie)?);
    while let repeats @ 1.. = input.below(Curve::MOST_POINTS + 1 - curve.points().len())? {
        let step = read_score_after(input, Score::default(), can_tie).filter(|step| step.games > 0)?;
        let flipped_bits = input.up_to(u64::MAX)?;
        for _ in 0..repeats {
            let last = curve.last();
            curve.push(point_from(last.score.plus(step), bits_of(last, can_tie) ^ flipped_bits, can_tie)?);
        }
    }
    Some(curve)
}

fn write_score(out: &mut Writer, score: Score, can_tie: bool) {
    out.number(score.games);
    out.number(score.losses);
    if can_tie {
        out.number(score.ties);
    }
}

fn read_score_after(input: &mut Reader, before: Score, can_tie: bool) -> Option<Score> {
    let games = input.up_to(MOST.checked_sub(before.games)?)?;
    let losses = input.up_to(games)?;
    Some(before.plus(Score { games, losses, ties: if can_tie { input.up_to(games - losses)? } else { 0 } }))
}

/// The changes are in the order of their beads, so each is stored by the gap since the last.
fn write_changes(out: &mut Writer, changes: &[Change]) {
    out.index(changes.len());
    let mut next = 0;
    for change in changes {
        out.index(change.bead - next);
        out.number(change.after);
        next = change.bead + 1;
    }
}

fn read_changes(input: &mut Reader, machine: &mut Machine) -> Option<Vec<Change>> {
    let (mut changes, mut next) = (Vec::new(), 0);
    for _ in 0..input.below(machine.beads().len() + 1)? {
        let bead = next + input.below(machine.beads().len() - next)?;
        changes.push(Change { bead, before: machine.beads()[bead], after: input.up_to(MOST)? });
        next = bead + 1;
    }
    machine.set_beads(changes.iter().map(|change| (change.bead, change.after)));
    Some(changes)
}

fn write_line(out: &mut Writer, line: &Line) {
    out.index(line.plies().len());
    line.plies().iter().for_each(|ply| out.index(ply.choice));
}

fn read_line(input: &mut Reader, machine: &Machine, needs_beads: bool) -> Option<CurrentGame> {
    let graph = machine.graph();
    let mut game = CurrentGame::new(graph);
    for _ in 0..input.up_to(MOST)? {
        let choice = input
            .below(graph[game.line.end()].move_count)
            .filter(|&choice| !needs_beads || game.allows(machine, choice))?;
        game.play(graph, choice);
    }
    Some(game)
}

fn read_game(input: &mut Reader, machine: &Machine, log: &Log) -> Option<CurrentGame> {
    // A game that has been learned from may have cost the machine a bead that it drew.
    let game = read_line(input, machine, false)?;
    let code = input.below(PHASES.len() + machine.graph()[game.line.end()].move_count)?;
    let phase = PHASES.get(code).copied().unwrap_or_else(|| Phase::Drawn(code - PHASES.len()));
    let has_its_beads =
        game.line.draws(machine.graph(), Side::Machine).all(|ply| machine.beads_at(ply.node)[ply.choice] > 0);
    let fits = match phase {
        Phase::Learned => log.entries().last()?.line.as_ref() == Some(&game.line),
        _ if !has_its_beads => false,
        Phase::HumanToMove | Phase::MachineToMove => game.phase == phase,
        Phase::Found | Phase::Drawn(_) if !machine.graph()[game.line.end()].has_box() => false,
        Phase::Found => game.phase == Phase::MachineToMove,
        Phase::Drawn(choice) => game.phase == Phase::MachineToMove && game.allows(machine, choice),
        Phase::Ended => game.is_decided(machine),
    };
    fits.then_some(CurrentGame { phase, ..game })
}
