use std::sync::Arc;

use super::list::Admission;
use super::simulation::simulate_round;
use super::*;
use crate::games::Side;
use crate::learning::{Machine, Score, Seed, Trainer};
use crate::testing::{LINKS, hand_in, open};
use crate::training::save::SaveError;
use crate::training::{Action, Setup};

fn trained(link: &str, games: u64) -> String {
    format!("{link}{}train={games}", if link.contains('?') { '&' } else { '?' })
}

pub fn varied_hand_ins() -> Vec<HandIn> {
    let lengths = |link| [0, 1, 10, 30, 65, 3_000].map(|games| hand_in(&trained(link, games), 7_919 * games as u32));
    LINKS.into_iter().flat_map(lengths).collect()
}

fn merge(links: &[&str]) -> Merge {
    Merge::of(&links.iter().zip(0..).map(|(link, tag)| Arc::new(hand_in(link, tag))).collect::<Vec<_>>()).unwrap()
}

fn cup(machine: &Machine, name: &str) -> Vec<u64> {
    let graph = machine.graph();
    let id = graph.boxes(Side::Machine).iter().find(|&&id| graph.position(id) == name);
    machine.beads_at(*id.unwrap()).to_vec()
}

fn take_in(text: &str, list: ClassList) -> (ClassList, Receipt) {
    Intake::new(text.to_owned(), list).unwrap().finish(None)
}

fn code_of(link: &str, tag: u32) -> String {
    code::write(&hand_in(link, tag))
}

#[test]
fn a_hand_in_lists_each_result_and_sums_up_a_long_run() {
    assert_eq!(hand_in("#/cups?games=3-3-3-1,3-3-1-2-1,1", 0).winners, [Side::Machine, Side::Human]);
    let long = hand_in("#/cups?train=5000", 0);
    assert_eq!((long.winners.len(), long.score), (1_000, Score { games: 5_000, losses: 15, ties: 0 }));
}

#[test]
fn only_losing_beads_are_ever_removed_so_one_team_merges_to_its_own_machine() {
    let links = LINKS.into_iter().chain(["#/cups?first=human", "#/cups?pieces=30&takes=2,5,7"]);
    for link in links.filter(|link| !open(link).state().machine().rule().counts_beads()) {
        for trainer in [Trainer::Random, Trainer::Coach, Trainer::Machine] {
            let mut session = open(link);
            session.apply(Action::Train { games: 150, trainer });
            session.work(&|| true);
            let merge = Merge::of(&[Arc::new(HandIn::of(session.opening().setup, session.state()))]).unwrap();
            assert_eq!(&merge.machine, session.state().machine(), "{link}");
            assert_eq!(merge.perfect_alone(), usize::from(session.state().progress.learner.flawless_after().is_some()));
        }
    }
}

#[test]
fn a_merge_takes_out_what_any_team_removed_and_counts_the_finders() {
    let merge = merge(&["#/cups?games=3-3-1-2-1", "#/cups?games=3-3-1-2-1", "#/cups?games=3-3-2-1-1", "#/cups"]);
    assert_eq!(cup(&merge.machine, "4"), [0, 0, 1]);
    assert_eq!(merge.removed.iter().map(|&bead| merge.found_by[bead]).collect::<Vec<_>>(), [2, 1]);
    assert_eq!(cup(&merge.machine_after(1), "4"), [0, 1, 1]);
    assert!(!merge.is_perfect());
}

#[test]
fn keep_last_leaves_the_coin_that_the_fewest_removed_and_the_lowest_on_a_tie() {
    let [one, two, three] = ["1-3-1", "2-2-1", "3-1-1"].map(|game| format!("#/cups?pieces=5&games={game}"));
    assert_eq!(cup(&merge(&[&three, &two, &one]).machine, "5"), [1, 0, 0]);
    let uneven = merge(&[&one, &one, &two, &three]);
    assert_eq!((cup(&uneven.machine, "5"), uneven.spared.len()), (vec![0, 1, 0], 1));
}

#[test]
fn cross_off_may_empty_a_box_and_reward_is_not_merged() {
    assert_eq!(cup(&merge(&["#/cups?rule=cross-off&games=3-3-1-2-1"]).machine, "1"), [0]);
    assert_eq!(Merge::of(&[Arc::new(hand_in("#/cups?rule=reward&train=9", 0))]), None);
}

#[test]
fn a_second_round_starts_from_the_merged_machine_and_counts_only_its_own_finds() {
    let first = Arc::new(hand_in("#/cups?games=3-3-1-2-1", 0));
    let link = Merge::of(std::slice::from_ref(&first)).unwrap().link();
    let second = Arc::new(hand_in(&link.with("games", "3-3-2-1-1").to_string(), 1));
    assert_eq!((first.had_head_start(), second.had_head_start(), second.score.games), (false, true, 1));
    let both = Merge::of(&[first, second]).unwrap();
    assert_eq!(both.removed.iter().map(|&bead| both.found_by[bead]).collect::<Vec<_>>(), [1, 1]);
}

#[test]
fn simulated_classes_usually_finish_a_machine_in_two_rounds_though_no_pair_does_in_one() {
    // docs/class.md gives these figures.
    for (setup, expected) in [(Setup::cups(), [85, 100]), (Setup::hexapawn(), [42, 94])] {
        let mut perfect = [0; 2];
        for class in 0..100 {
            let (mut teams, mut start) = (Vec::new(), setup.new_machine());
            for (round, perfect) in perfect.iter_mut().enumerate() {
                teams.extend(simulate_round(setup, &start, Seed(class).branch(round as u64)).into_iter().map(Arc::new));
                let merge = Merge::of(&teams).unwrap();
                assert!(round > 0 || merge.perfect_alone() == 0);
                *perfect += u32::from(merge.is_perfect());
                start = merge.machine;
            }
        }
        assert_eq!(perfect, expected);
    }
}

#[test]
fn a_teams_later_code_replaces_its_earlier_one_but_twins_both_count() {
    let team = |games, tag, name| Team::new(hand_in(&trained("#/cups", games), tag), name);
    let mut list = ClassList::default();
    let admitted = [team(5, 1, ""), team(5, 2, "Owls"), team(9, 1, "Foxes"), team(5, 1, "Late"), team(9, 1, "")];
    let expected = [Admission::New, Admission::New, Admission::Updated, Admission::Repeat, Admission::Repeat];
    assert_eq!(admitted.map(|team| list.admit(team)), expected);
    assert!(list.teams(Setup::cups()).eq(&[team(9, 1, "Foxes"), team(5, 2, "Owls")]));

    let before = list.clone();
    let gone = list.remove(&|team| team.name == "Foxes");
    assert_eq!(list.setups(), [(Setup::cups(), 1)]);
    list.restore(gone);
    assert_eq!(list, before);
}

#[test]
fn a_receipt_accounts_for_every_line() {
    let (cups, hexapawn) = (code_of("#/cups?train=3", 1), code_of("#/hexapawn?train=3", 2));
    let other = code_of("#/cups?train=3", 3);
    let text = format!(
        "Title\r\n\r\nTeam,Code\rA,{hexapawn}\n\"B\nb\",{cups}\nC,{cups}\nD,{}\nE,no idea\nF,{other}",
        &cups[..15]
    );
    let (list, receipt) = take_in(&text, ClassList::default());
    let numbers = |remark| receipt.lines(remark).listed.iter().map(|line| line.number).collect::<Vec<_>>();
    assert_eq!(
        [Remark::OtherRules, Remark::Repeat, Remark::Damaged, Remark::NoCode].map(numbers),
        [[4], [7], [8], [9]]
    );
    assert_eq!(receipt.read, 2);
    assert_eq!(list.teams(Setup::cups()).map(Team::label).collect::<Vec<_>>(), ["B b", "F"]);
    assert_eq!(list.setups(), [(Setup::hexapawn(), 1), (Setup::cups(), 2)]);
}

#[test]
fn the_limits_are_a_thousand_teams_and_five_megabytes() {
    let team = hand_in("#/cups?train=10", 0);
    let text: String = (0..1_002).map(|tag| code::write(&HandIn { tag, ..team.clone() }) + "\n").collect();
    let (list, receipt) = take_in(&text, ClassList::default());
    assert_eq!((receipt.read, receipt.lines(Remark::NoRoom).count), (1_000, 2));
    assert_eq!(ClassList::parse(&list.to_text()), Ok(list));
    assert!(Intake::new("ü".repeat(5 << 20), ClassList::default()).is_some());
    assert!(Intake::new(" ".repeat((5 << 20) + 1), ClassList::default()).is_none());
}

const SAVED_LIST: &str = released_sample!("class-list-v1.txt");

#[test]
fn the_saved_list_of_the_first_release_still_opens() {
    let list = ClassList::parse(SAVED_LIST).unwrap();
    let teams: Vec<_> = list.teams(Setup::cups()).map(|team| (team.label(), team.hand_in.score.games)).collect();
    assert_eq!(teams, [("Füchse, \"=1\"", 2), ("Q0C1", 30)]);
    assert_eq!(list.to_text(), SAVED_LIST);
    assert_eq!(ClassList::parse(&SAVED_LIST.replace("class 1", "class 2")), Err(SaveError::Newer));
    assert_eq!(ClassList::parse("{}"), Err(SaveError::Foreign));
}

#[test]
fn a_mangled_saved_list_never_gives_a_team_that_was_not_in_it() {
    let (saved, mut dice) = (ClassList::parse(SAVED_LIST).unwrap(), Seed(8).dice(0));
    for _ in 0..20_000 {
        let mut bytes = SAVED_LIST.as_bytes().to_vec();
        let at = dice.index(bytes.len());
        bytes.splice(at..bytes.len().min(at + dice.index(4)), (0..dice.below(3)).map(|_| dice.below(256) as u8));
        let list = ClassList::parse(&String::from_utf8_lossy(&bytes)).unwrap_or_default();
        for (setup, _) in list.setups() {
            assert!(list.teams(setup).all(|team| saved.teams(setup).any(|known| known.code == team.code)));
        }
    }
}

#[test]
fn a_simulation_leaves_the_real_list_alone_and_any_change_ends_a_merge() {
    let (list, receipt) = take_in(&code_of("#/hexapawn?train=9", 1), ClassList::default());
    let mut classroom = Classroom::default();
    classroom.take_in(list.clone(), receipt);
    classroom.simulate(Seed(1), &|number| format!("Pair {number}"));
    classroom.merge();
    classroom.simulate(Seed(2), &|number| format!("Pair {number}"));
    assert_eq!((classroom.teams().count(), classroom.setup(), classroom.merging()), (30, Setup::hexapawn(), None));
    assert!(classroom.teams().skip(15).all(|team| team.hand_in.had_head_start()));
    classroom.remove(None);
    assert_eq!(classroom.real_list(), &list);

    classroom.end_simulation();
    classroom.merge();
    assert!(classroom.merging().is_some());
    classroom.remove(None);
    assert_eq!((classroom.teams().count(), classroom.merging()), (0, None));
    classroom.undo_removal();
    assert_eq!(classroom.real_list(), &list);
}

#[test]
fn a_name_that_is_cut_at_a_space_is_the_same_after_a_reload() {
    let mut list = ClassList::default();
    list.admit(Team::new(hand_in("#/cups", 1), &format!("{} b", "a".repeat(Team::LONGEST_NAME - 1))));
    assert_eq!(ClassList::parse(&list.to_text()), Ok(list));
}
