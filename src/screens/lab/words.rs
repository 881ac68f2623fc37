//! What the lab says about its set-ups and their results.

use nimlab_core::games::{Rules, Side};
use nimlab_core::lab::{Contender, Lab, LabStatus, Plan, PlanError, Question};
use nimlab_core::learning::Rule;
use nimlab_core::learning::experiment::{Experiment, Results};
use nimlab_core::links::Named;

use super::results::{letter, series};
use crate::context::link_error;
use crate::machine::Words;
use crate::text::Text;

/// Medians within a tenth of the best count as a tie, so that luck names no winner.
const TIE_DIVISOR: u32 = 10;

pub fn question(question: Question, t: &Text) -> &'static str {
    match question {
        Question::Rules => t.lab.ask_rules(),
        Question::Trainers => t.lab.ask_trainers(),
        Question::Mirror => t.lab.ask_mirror(),
        Question::Boards => t.lab.ask_boards(),
    }
}

pub fn error(PlanError { letter, error }: &PlanError, t: &Text) -> String {
    let problem = link_error::describe(error, t);
    letter.map_or(problem.clone(), |letter| format!("{}: {problem}", t.lab.setup_named(letter)))
}

/// A few words for each thing that can be set.
pub(super) fn traits(contender: Contender, t: &Text) -> Vec<String> {
    let (l, m) = (t.lab, t.machine);
    let mut traits = match contender.setup.rules {
        Rules::Cups(cups) => vec![
            l.cups(cups.pieces),
            l.takes(t.one_of(&cups.takes.amounts().map(|amount| amount.to_string()).collect::<Vec<_>>())),
            Words::ending(cups, t).to_owned(),
            if cups.first == Side::Machine { m.machine_starts() } else { m.machine_second() }.to_owned(),
        ],
        Rules::Hexapawn(board) => vec![
            l.hexapawn((board.ranks, board.files).name().replace('x', "×")),
            if board.mirror { m.mirror_on() } else { m.mirror_off() }.to_owned(),
        ],
    };
    traits.push(match contender.setup.rule {
        Rule::Reward(rewards) if rewards.loss == 0 => l.reward_alone(rewards.start, rewards.win),
        Rule::Reward(rewards) => l.reward(rewards.start, rewards.win, rewards.loss),
        rule => l.punish(Words::rule_name(rule, t)),
    });
    traits.push(l.against(Words::trainer_name(contender.trainer, t)));
    traits
}

/// The traits of one set-up that all the others have too, or else those that set it apart.
fn traits_of(plan: &Plan, index: usize, shared: bool, t: &Text) -> String {
    let all: Vec<Vec<String>> = plan.contenders.iter().map(|&contender| traits(contender, t)).collect();
    let mut own = all.get(index).cloned().unwrap_or_default();
    own.retain(|name| all.iter().all(|traits| traits.contains(name)) == shared);
    own.join(" · ")
}

/// What all set-ups have in common.
pub fn common_ground(plan: &Plan, t: &Text) -> String {
    traits_of(plan, 0, true, t)
}

pub fn size(plan: &Plan, t: &Text) -> String {
    t.lab.size(plan.machines.min(plan.most_machines()), plan.games)
}

pub fn name(plan: &Plan, index: usize, t: &Text) -> String {
    let differences = traits_of(plan, index, false, t);
    if differences.is_empty() { t.lab.setup_named(letter(index)) } else { differences }
}

/// One set-up's results, as prose.
pub fn card(lab: &Lab, index: usize, t: &Text) -> String {
    let (plan, l) = (lab.plan(), t.lab);
    let Some(experiment) = lab.experiments().get(index).filter(|experiment| experiment.results().machines() > 0) else {
        return l.no_results().to_owned();
    };
    let (results, graph) = (experiment.results(), experiment.untrained().graph());
    let headline = match results.games_until_perfect(50) {
        Some(games) => l.half_after(games),
        None => l.half_never(plan.games),
    };
    let boxes = graph.boxes(Side::Machine).len();
    let mut facts = vec![l.perfect_at_end(t.percent(results.perfect_share()))];
    facts.push(if let Rules::Cups(_) = plan.contenders[index].setup.rules {
        l.cup_count(boxes)
    } else {
        l.box_count(boxes)
    });
    let machines = plan.machines_of(plan.contenders[index]);
    facts.extend((machines < plan.machines.min(plan.most_machines())).then(|| l.capped(machines)));
    facts.extend((!can_win(experiment)).then(|| l.cannot_win().to_owned()));
    format!("{headline}\n{}", facts.join(" · "))
}

/// The sentence that sums the experiment up. It stays the same while the work goes on, since screen
/// readers announce each change.
pub fn finding(lab: &Lab, t: &Text) -> String {
    let (finished, planned) = lab.progress();
    let mut sentences = match lab.status() {
        LabStatus::Running => return t.lab.training(planned),
        LabStatus::Stopped => vec![t.lab.stopped(finished, planned)],
        LabStatus::Finished => Vec::new(),
    };
    match series(lab)[..] {
        [] => {}
        [(_, results)] if lab.plan().contenders.len() == 1 => sentences.push(spread(results, lab.plan(), t)),
        _ => sentences.push(comparison(lab, t)),
    }
    if !lab.experiments().iter().any(can_win) && !series(lab).is_empty() {
        sentences.push(t.lab.nobody_can_win().to_owned());
    }
    sentences.join(" ")
}

fn can_win(experiment: &Experiment) -> bool {
    experiment.untrained().graph().machine_can_force_win()
}

/// How much the machines of one set-up differ.
fn spread(results: &Results, plan: &Plan, t: &Text) -> String {
    match [0, 50, 100].map(|percent| results.games_until_perfect(percent)) {
        [_, _, Some(0)] => t.lab.nothing_to_learn().to_owned(),
        [_, Some(games), _] if results.machines() == 1 => t.lab.only_machine(games),
        [Some(least), _, Some(most)] => t.lab.all_perfect(least, most),
        [Some(least), ..] => {
            let others = results.machines() - results.perfect_within(plan.games);
            t.lab.some_perfect(least, others, plan.games)
        }
        _ => t.lab.too_few_games(plan.games),
    }
}

fn comparison(lab: &Lab, t: &Text) -> String {
    let series = series(lab);
    let medians = series.iter().filter_map(|(index, results)| Some((*index, results.games_until_perfect(50)?)));
    let Some(best) = medians.clone().map(|(_, games)| games).min() else {
        return t.lab.too_few_games(lab.plan().games);
    };
    let leaders: Vec<usize> =
        medians.filter(|(_, games)| *games <= best + best / TIE_DIVISOR).map(|(index, _)| index).collect();
    match leaders[..] {
        [leader] => t.lab.fastest(letter(leader), name(lab.plan(), leader, t), best),
        _ => t.lab.tie(t.all_of(&leaders.iter().map(|&index| letter(index).to_owned()).collect::<Vec<_>>())),
    }
}
