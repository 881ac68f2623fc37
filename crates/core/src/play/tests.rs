use super::*;
use crate::learning::{Dice, Seed};
use crate::links::Settings;
use crate::theory::samples::Samples;
use crate::theory::{Convention, NimRules, Take, TakeSet};

fn dice() -> Dice {
    Seed(1).dice(0)
}

fn take(heap: usize, amount: u16) -> SeriesAction {
    SeriesAction::Take(Take::new(heap, amount))
}

fn after(setup: NimSetup, actions: &[SeriesAction]) -> Series {
    let mut series = Series::new(setup, &mut dice());
    actions.iter().for_each(|&action| series.act(action, &mut dice()));
    series
}

fn two_humans(heaps: &[u16], rules: NimRules) -> NimSetup {
    NimSetup { heaps: heaps.to_vec(), rules, first: Player::One, opponent: Opponent::Human }
}

fn random_setup(samples: &mut Samples) -> NimSetup {
    let amounts: Vec<u32> = (0..samples.below(4)).map(|_| 1 + samples.below(6)).collect();
    let convention = [Convention::Normal, Convention::Misere][samples.below(2) as usize];
    NimSetup {
        heaps: (0..=samples.below(5)).map(|_| samples.below(12) as u16).collect(),
        rules: NimRules::taking(TakeSet::new(&amounts), convention),
        first: [Player::One, Player::Two][samples.below(2) as usize],
        opponent: [Opponent::Perfect, Opponent::Random, Opponent::Human][samples.below(3) as usize],
    }
}

#[test]
fn the_worked_game_is_the_known_one_and_flawless() {
    let game = NimGame::worked_example();
    let positions: Vec<_> = (0..=game.moves().len()).map(|count| game.after(count).heaps()).collect();
    #[rustfmt::skip]
    assert_eq!(positions, [
        [3, 4, 5], [1, 4, 5], [1, 4, 2], [1, 3, 2], [1, 2, 2],
        [0, 2, 2], [0, 1, 2], [0, 1, 1], [0, 0, 1], [0, 0, 0],
    ]);
    assert_eq!(game.winner(), Some(Player::One));
    assert_eq!(Review::of_worked_example().qualities, [MoveQuality::KeptTheWin, MoveQuality::HadNoWin].repeat(5)[..9]);
}

#[test]
fn the_ending_decides_who_wins() {
    let winner = |rules| after(two_humans(&[2], rules), &[take(0, 2)]).game().winner();
    assert_eq!(winner(NimRules::NORMAL), Some(Player::One));
    assert_eq!(winner(NimRules::MISERE), Some(Player::Two));
    assert_eq!(winner(NimRules::CUPS), Some(Player::Two));
}

#[test]
fn an_illegal_move_changes_nothing() {
    let setup = two_humans(&[5, 2], NimRules::CUPS);
    let tried = after(setup.clone(), &[take(0, 0), take(0, 4), take(1, 3), take(2, 1)]);
    assert_eq!(tried, after(setup, &[]));
}

#[test]
fn undo_takes_back_the_machines_answer_and_the_point() {
    let setup = NimSetup { heaps: vec![1, 1], ..NimSetup::default() };
    let mut series = after(setup.clone(), &[take(0, 1)]);
    assert_eq!(series.wins(Player::Two), 1);
    series.act(SeriesAction::Undo, &mut dice());
    assert_eq!(series, after(setup, &[]));
}

#[test]
fn the_score_counts_finished_games_only() {
    let win = [take(0, 2), SeriesAction::NewGame];
    let actions = [&win[..], &win, &[take(0, 1), SeriesAction::NewGame]].concat();
    let mut series = after(two_humans(&[2], NimRules::NORMAL), &actions);
    assert_eq!([Player::One, Player::Two].map(|player| series.wins(player)), [2, 0]);
    series.act(SeriesAction::ResetScore, &mut dice());
    assert_eq!(series.wins(Player::One), 0);
}

#[test]
fn the_magician_pounces_when_allowed_to_start() {
    let series = after(Preset::Magician.setup(Opponent::Human, &mut dice()), &[SeriesAction::SwapStarter]);
    assert_eq!(series.game().heaps(), [2, 3, 1]);
    assert_eq!(Review::of(&series).start_given_away, Some(Take::new(2, 3)));
}

#[test]
fn the_review_marks_the_move_that_threw_the_win_away() {
    let series = after(two_humans(&[1, 2], NimRules::NORMAL), &[take(1, 2), take(0, 1)]);
    let better = Take::new(1, 1);
    assert_eq!(Review::of(&series).qualities, [MoveQuality::ThrewTheWinAway { better }, MoveQuality::KeptTheWin]);
}

#[test]
fn groups_add_up_to_their_heaps_and_the_unpaired_to_the_nim_sum() {
    let group = |size, unpaired| Group { size, unpaired };
    let expected =
        [vec![group(2, true), group(1, false)], vec![group(4, false)], vec![group(4, false), group(1, false)]];
    assert_eq!(groups(&[3, 4, 5]), expected);
    assert_eq!(groups(&[1, 1, 1]), [false, false, true].map(|unpaired| [group(1, unpaired)]));
}

#[test]
fn perfect_play_wins_every_won_position_on_either_side() {
    let mut samples = Samples::new(8);
    let mut rolls = dice();
    for _ in 0..500 {
        let setup = NimSetup { opponent: Opponent::Perfect, ..random_setup(&mut samples) };
        let starter_wins = NimGame::new(&setup, setup.first).solution().winning;
        let expected = if starter_wins { setup.first } else { setup.first.other() };
        let mut series = Series::new(setup, &mut rolls);
        while series.game().winner().is_none() {
            let moves = series.game().legal_moves();
            let any = moves[samples.below(moves.len() as u32) as usize];
            let take = hinted_move(series.game()).unwrap_or(any);
            series.act(SeriesAction::Take(take), &mut rolls);
        }
        assert_eq!(series.game().winner(), Some(expected));
    }
}

#[test]
fn whatever_is_done_a_human_is_to_move_and_the_save_restores_the_game() {
    let mut samples = Samples::new(9);
    let mut rolls = dice();
    for _ in 0..200 {
        let setup = random_setup(&mut samples);
        let mut series = Series::new(setup.clone(), &mut dice());
        for _ in 0..40 {
            let others =
                [SeriesAction::SwapStarter, SeriesAction::Undo, SeriesAction::NewGame, SeriesAction::ResetScore];
            let any_take = take(samples.below(6) as usize, samples.below(7) as u16);
            let action = others.get(samples.below(30) as usize).copied().unwrap_or(any_take);
            series.act(action, &mut rolls);
            let game = series.game();
            assert!(game.winner().is_some() || !setup.is_machine(game.to_move()));
            assert_eq!(Series::restore(setup.clone(), &series.save()).as_ref(), Some(&series));
        }
    }
}

#[test]
fn every_setup_survives_its_link() {
    let mut samples = Samples::new(10);
    for _ in 0..200 {
        let setup = random_setup(&mut samples);
        assert_eq!(NimSetup::read(&mut Settings::of(&setup.link())), setup);
    }
}

/// Frozen: browsers hold saves like this one, so it must go on opening.
#[test]
fn a_save_of_version_one_still_opens() {
    let series = Series::restore(NimSetup::default(), released_sample!("play-v1.txt").trim()).unwrap();
    assert_eq!(series.game().heaps(), [1, 4, 2]);
    assert_eq!([Player::One, Player::Two].map(|player| series.wins(player)), [2, 5]);
}

#[test]
fn a_newer_or_impossible_save_is_refused() {
    for save in
        ["", "play 2;human;0,0;", "play 1;human;0,0;1-4,2-1", "play 1;human;0,0;0-1,2-1", "play 1;human;0,0;1-1"]
    {
        assert_eq!(Series::restore(NimSetup::default(), save), None, "{save}");
    }
}

#[test]
fn a_damaged_save_is_refused_or_restores_a_legal_game() {
    let mut samples = Samples::new(11);
    let mut restored = 0;
    for _ in 0..20_000 {
        let mut save = String::from("play 1;human;2,5;1-2,3-3");
        let at = samples.below(save.len() as u32) as usize;
        save.replace_range(at..=at, &samples.text(&["0", "1", "65536", "9999999999", ",", ";", "-", "é"], 2));
        if let Some(series) = Series::restore(NimSetup::default(), &save) {
            assert_eq!(Series::restore(NimSetup::default(), &series.save()), Some(series));
            restored += 1;
        }
    }
    assert!(restored > 100);
}

fn linked(link: &str) -> (NimSetup, usize) {
    let link = crate::links::Link::parse(link);
    let mut settings = Settings::of(&link);
    (NimSetup::read(&mut settings), settings.errors.len())
}

#[test]
fn the_saved_sum_of_games_opens() {
    let save = released_sample!("play-sum-v1.txt").trim();
    let series = Series::restore(linked("?heaps=9,6&rules=.77;1,2&opponent=human").0, save).unwrap();
    assert_eq!([0, 1].map(|row| series.game().row_text(row)), ["4+1+1", "4"]);
    assert_eq!(series.save(), save);
}

#[test]
fn the_perfect_machine_wins_every_sum_that_it_can_and_the_review_agrees() {
    for (seed, rules) in (0..40).zip([".77", ".137;1,3,4", "4.72;any", ".6;.07"].repeat(10)) {
        let (setup, mut dice) = (linked(&format!("?heaps={},7&rules={rules}", seed % 11)).0, Seed(seed).dice(0));
        let mut series = Series::new(setup.clone(), &mut dice);
        while let Some(&take) = dice.pick(&series.game().legal_moves()) {
            series.act(SeriesAction::Take(take), &mut dice);
        }
        let qualities = Review::of(&series).qualities;
        let was_flawless = qualities.iter().step_by(2).all(|&quality| quality == MoveQuality::KeptTheWin);
        assert_eq!(series.game().winner() == Some(Player::One), was_flawless, "{rules} {seed}");
        assert_eq!(Series::restore(setup, &series.save()), Some(series));
    }
}

#[test]
fn a_misere_sum_and_rules_for_other_heaps_are_refused() {
    assert_eq!(linked("?heaps=9&rules=.77&play=misere"), (linked("?heaps=9&rules=.77").0, 1));
    assert_eq!(linked("?heaps=9&rules=1;2"), (linked("?heaps=9").0, 1));
}
