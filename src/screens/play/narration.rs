//! The sentence that says what just happened, or what to do.

use nimlab_core::play::{Hint, MoveQuality, NimGame, Opponent, Player, Preset, Review, Series, hinted_move};
use nimlab_core::solver::comma_list;
use nimlab_core::theory::{Convention, Reason, Take};

use crate::nim::words;
use crate::text::Text;

/// How the two sides are spoken of: as "you" and "the machine", or by number.
#[derive(Clone, Copy)]
pub struct Names {
    pub against_machine: bool,
    pub t: &'static Text,
}

impl Names {
    pub fn of(series: &Series, t: &'static Text) -> Self {
        Self { against_machine: series.setup().opponent != Opponent::Human, t }
    }

    pub fn name(self, player: Player) -> String {
        let t = self.t.play;
        self.pick(player, t.you(), t.machine(), t.player(number(player)))
    }

    pub fn let_start(self, player: Player) -> String {
        let t = self.t.play;
        self.pick(player, t.let_machine_start(), t.let_machine_start(), t.let_player_start(number(player)))
    }

    fn took(self, game: &NimGame, index: usize) -> String {
        let (t, player) = (self.t.play, game.mover(index));
        let what = self.pieces(game, game.moves()[index]);
        self.pick(player, &t.you_took(&what), &t.machine_took(&what), t.player_took(number(player), &what))
    }

    /// Whose turn it is, or who has won and why.
    fn state(self, game: &NimGame) -> String {
        let t = self.t.play;
        let Some(winner) = game.winner() else {
            return self.pick(game.to_move(), t.your_turn(), "", t.players_turn(number(game.to_move())));
        };
        let why = match game.rules().convention {
            _ if game.moves().is_empty() || game.heaps().iter().any(|&size| size > 0) => t.no_move_left(),
            Convention::Normal => t.last_piece_wins(),
            Convention::Misere => t.last_piece_loses(),
        };
        format!("{why} {}", self.pick(winner, t.you_win(), t.machine_wins(), t.player_wins(number(winner))))
    }

    /// `2 from heap 1`, or just `2` where there is one heap.
    fn pieces(self, game: &NimGame, Take { heap, amount }: Take) -> String {
        if game.start().len() == 1 { format!("**{amount}**") } else { self.t.play.amount_from_heap(amount, heap + 1) }
    }

    fn pick(self, player: Player, you: &str, machine: &str, numbered: String) -> String {
        match (self.against_machine, player) {
            (true, Player::One) => you.to_owned(),
            (true, Player::Two) => machine.to_owned(),
            (false, _) => numbered,
        }
    }
}

fn number(player: Player) -> usize {
    player as usize + 1
}

pub fn of_series(series: &Series, text: &'static Text) -> String {
    let (t, game, names) = (text.play, series.game(), Names::of(series, text));
    if series.hint() != Hint::None {
        return hint(series, names);
    }
    let made = game.moves().len();
    let mut sentences = Vec::new();
    if made == 0 && game.winner().is_none() {
        match Preset::of(series.setup()) {
            Some(Preset::TenInARow) => sentences.push(t.ten_in_a_row_task().to_owned()),
            Some(Preset::TwoHeaps) => sentences.push(t.two_heaps_task().to_owned()),
            Some(Preset::Magician) => return t.magician_task().to_owned(),
            _ => {}
        }
        let how = if game.rules().takes.is_some() { t.how_to_take_limited() } else { t.how_to_take() };
        sentences.extend([names.state(game), how.to_owned()]);
    } else {
        let latest = if series.setup().is_machine(game.to_move().other()) { 2 } else { 1 };
        sentences.extend((made.saturating_sub(latest)..made).map(|index| names.took(game, index)));
        sentences.push(names.state(game));
    }
    sentences.join(" ")
}

fn hint(series: &Series, names: Names) -> String {
    let (t, game) = (names.t.play, series.game());
    let solution = game.solution();
    let two_heaps = game.rules().takes.is_none() && game.heaps().iter().filter(|&&size| size > 0).count() == 2;
    let advice = match (series.hint(), hinted_move(game)) {
        (Hint::Move, Some(take)) => return t.hint_move(names.pieces(game, take)),
        (Hint::Move, None) => return t.hint_no_move().to_owned(),
        (Hint::None | Hint::Outcome, Some(_)) => return t.hint_winning().to_owned(),
        (Hint::None | Hint::Outcome, None) => return t.hint_losing().to_owned(),
        (Hint::Groups, _) => match (solution.reason, solution.winning) {
            (Reason::MisereLastLargeHeap | Reason::MisereOnlyOnes, _) => t.hint_odd_ones().to_owned(),
            (_, true) if two_heaps => t.hint_make_equal().to_owned(),
            (_, true) => {
                let sizes = (0..u16::BITS).rev().map(|bit| solution.nim_sum & 1 << bit).filter(|&size| size > 0);
                t.hint_unpaired(names.t.all_of(&sizes.map(|size| size.to_string()).collect::<Vec<_>>()))
            }
            (_, false) => t.hint_all_paired().to_owned(),
        },
    };
    if game.rules().takes.is_some() { format!("{} {advice}", t.hint_only_framed()) } else { advice }
}

pub fn of_review(review: &Review, text: &'static Text) -> String {
    let (t, names) = (text.play, Names { against_machine: review.against_machine, t: text });
    let game = review.game.after(review.step);
    let mut sentences = Vec::new();
    if let Some(index) = review.step.checked_sub(1) {
        sentences.push(names.took(&game, index));
        sentences.push(match review.qualities[index] {
            MoveQuality::KeptTheWin => t.kept_the_win().to_owned(),
            MoveQuality::HadNoWin => t.had_no_win().to_owned(),
            MoveQuality::ThrewTheWinAway { better } => t.threw_the_win_away(names.pieces(&game, better)),
        });
    } else {
        let mistakes = review.qualities.iter().filter(|judged| matches!(judged, MoveQuality::ThrewTheWinAway { .. }));
        sentences.push(match mistakes.count() {
            0 => t.no_mistakes().to_owned(),
            count => t.mistakes(count),
        });
    }
    let solution = game.solution();
    sentences.push(match game.winner() {
        Some(_) => names.state(&game),
        None => words::nim_sum(&comma_list(&solution.values, " ⊕ "), &solution.nim_sum.to_string(), text),
    });
    sentences.join(" ")
}
