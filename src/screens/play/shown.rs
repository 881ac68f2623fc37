//! Every piece on the table, and what there is to show about it.

use nimlab_core::play::{Group, Hint, NimGame, Player, Review, Series, groups, hinted_move};
use nimlab_core::theory::Take;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownBoard {
    pub heaps: Vec<ShownHeap>,
    /// One heap with fixed amounts is the cups' game. It looks the same, and is taken from the left.
    pub is_cups_row: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ShownHeap {
    pub size: u16,
    /// All that the heap began with. They are taken from the end.
    pub pieces: Vec<ShownPiece>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShownPiece {
    pub is_gone: bool,
    /// Who took it, if that was in one of the latest moves.
    pub just_taken_by: Option<Player>,
    /// The move that takes this piece and all after it, if it can be made now.
    pub take: Option<Take>,
    /// Its group, and its place within that from 0.
    pub group: Option<(Group, u16)>,
    pub is_hinted: bool,
    /// No legal move takes fewer from its heap.
    pub is_least: bool,
}

impl ShownBoard {
    pub fn of_series(series: &Series, always_groups: bool) -> Self {
        let game = series.game();
        // A machine answers at once, so the move before its own is news too.
        let machine_moved_last = series.setup().is_machine(game.to_move().other());
        let mut board = Self::of(game, if machine_moved_last { 2 } else { 1 });
        for take in game.legal_moves() {
            board.taken_by(take)[0].take = Some(take);
        }
        for heap in &mut board.heaps {
            if let Some(piece) = heap.pieces.iter_mut().rfind(|piece| piece.take.is_some()) {
                piece.is_least = true;
            }
        }
        if always_groups || series.hint() >= Hint::Groups {
            board.show_groups(game);
        }
        if let Some(take) = hinted_move(game).filter(|_| series.hint() == Hint::Move) {
            board.taken_by(take).iter_mut().for_each(|piece| piece.is_hinted = true);
        }
        board
    }

    pub fn of_review(review: &Review) -> Self {
        let game = review.game.after(review.step);
        let mut board = Self::of(&game, 1);
        board.show_groups(&game);
        board
    }

    /// The smallest move in this heap, or else in the first that has one.
    pub fn least_take_near(&self, heap: usize) -> Option<Take> {
        let pieces = self.heaps.get(heap).into_iter().chain(&self.heaps).flat_map(|heap| &heap.pieces);
        pieces.filter(|piece| piece.is_least).find_map(|piece| piece.take)
    }

    /// The number of pieces in the longest row.
    pub fn columns(&self) -> usize {
        self.heaps.iter().map(|heap| heap.pieces.len()).fold(1, usize::max)
    }

    /// Whether the pieces are too many for a slow device to animate.
    pub fn is_large(&self) -> bool {
        self.heaps.iter().map(|heap| heap.pieces.len()).sum::<usize>() > 50
    }

    /// Whether the pieces are too many to be all large enough to tap on one screen.
    pub fn is_crowded(&self) -> bool {
        self.heaps.len() > 4 && self.columns() > 18
    }

    fn of(game: &NimGame, latest_moves: usize) -> Self {
        let heap = |&size: &u16| ShownHeap { size, pieces: vec![ShownPiece::default(); size.into()] };
        let is_cups_row = game.start().len() == 1 && game.rules().takes.is_some();
        let mut board = Self { heaps: game.start().iter().map(heap).collect(), is_cups_row };
        for (index, &take) in game.moves().iter().enumerate() {
            let just_taken_by = (index + latest_moves >= game.moves().len()).then(|| game.mover(index));
            board.taken_by(take).fill(ShownPiece { is_gone: true, just_taken_by, ..ShownPiece::default() });
            board.heaps[take.heap].size -= take.amount;
        }
        board
    }

    /// The pieces that a legal move would take.
    fn taken_by(&mut self, take: Take) -> &mut [ShownPiece] {
        let ShownHeap { size, pieces } = &mut self.heaps[take.heap];
        &mut pieces[usize::from(*size - take.amount)..usize::from(*size)]
    }

    /// Under a take set a heap is worth less than its size, and only that many pieces are grouped. A single
    /// such heap has nothing to pair its groups with.
    fn show_groups(&mut self, game: &NimGame) {
        let values = if self.is_cups_row { Vec::new() } else { game.solution().values };
        for (heap, groups) in groups(&values).into_iter().enumerate() {
            let places = groups.into_iter().flat_map(|group| (0..group.size).map(move |place| (group, place)));
            for (piece, place) in self.taken_by(Take { heap, amount: values[heap] }).iter_mut().zip(places) {
                piece.group = Some(place);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use nimlab_core::learning::Seed;
    use nimlab_core::play::{Opponent, Preset, SeriesAction};

    use super::*;

    #[test]
    fn ten_in_a_row_shows_both_moves_the_legal_takes_and_the_hint() {
        let mut dice = Seed(1).dice(0);
        let mut series = Series::new(Preset::TenInARow.setup(Opponent::Perfect, &mut dice), &mut dice);
        series.act(SeriesAction::Take(Take { heap: 0, amount: 3 }), &mut dice);
        let pieces = &ShownBoard::of_series(&series, false).heaps[0].pieces;
        let takers: Vec<_> = pieces.iter().map(|piece| piece.just_taken_by).collect();
        assert_eq!(takers, [&[None; 5][..], &[Some(Player::Two); 2], &[Some(Player::One); 3]].concat());
        let amounts: Vec<_> = pieces[..6].iter().map(|piece| piece.take.map(|take| take.amount)).collect();
        assert_eq!(amounts, [None, None, Some(3), Some(2), Some(1), None]);

        [SeriesAction::Undo, SeriesAction::Hint, SeriesAction::Hint, SeriesAction::Hint]
            .into_iter()
            .for_each(|action| series.act(action, &mut dice));
        let pieces = &ShownBoard::of_series(&series, false).heaps[0].pieces;
        assert_eq!(pieces.iter().position(|piece| piece.group.is_some()), None);
        assert_eq!(pieces.iter().position(|piece| piece.is_hinted), Some(9));
    }
}
