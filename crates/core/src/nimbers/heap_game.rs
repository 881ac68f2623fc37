//! Studying one heap game through its Grundy values.

use std::fmt;

use crate::links::parse_whole;
use crate::play::{MAX_HEAP, NimSetup};
use crate::solver::parse_takes;
use crate::theory::{Convention, GrundySequence, HeapRule, NimRules, OctalGame, Period, SmallSolution, TakeSet};
use crate::typed::plain;

pub const DEFAULT_LAST_HEAP: usize = 100;
pub const MAX_LAST_HEAP: usize = 10_000;
const FIRST_CHOSEN_HEAP: usize = 5;
/// About a millisecond, and enough for the presets.
const WORK_PER_STEP: usize = 100_000;

/// Unlike a [`HeapRule`], it has finitely many moves, and `.333` stays an octal code where it is a take set too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HeapGame {
    Take(TakeSet),
    Octal(OctalGame),
}

impl HeapGame {
    pub const KAYLES: &str = ".77";
    pub const DAWSONS_CHESS: &str = ".137";
    /// Each with enough heaps to prove its period.
    pub const PRESETS: [(&str, usize); 4] =
        [("1,3,4", 30), ("2,5,7", 70), (Self::KAYLES, 200), (Self::DAWSONS_CHESS, 200)];

    pub fn parse(text: &str) -> Option<Self> {
        let text = &plain(text);
        if text.contains('.') {
            OctalGame::parse(text.trim()).map(Self::Octal)
        } else {
            parse_takes(text)?.map(Self::Take)
        }
    }

    /// From one heap, on which whoever starts can win if there is such a size.
    pub fn to_play(&self) -> NimSetup {
        let rules = NimRules::new(vec![HeapRule::octal(self.moves())], Convention::Normal);
        let size = (11..=MAX_HEAP).find(|&size| SmallSolution::of(&[size], &rules).winning);
        NimSetup { heaps: vec![size.unwrap_or(MAX_HEAP)], rules, ..NimSetup::default() }
    }

    fn moves(&self) -> OctalGame {
        match self {
            Self::Take(takes) => (*takes).into(),
            Self::Octal(game) => game.clone(),
        }
    }
}

/// As links spell it.
impl fmt::Display for HeapGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Take(takes) => takes.fmt(f),
            Self::Octal(game) => game.fmt(f),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Game,
    LastHeap,
    ChosenHeap,
}

/// A value that one move can reach, with the heaps that one such move leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reached {
    pub value: u16,
    pub heaps: (usize, usize),
}

/// The fields as they were typed, and the values of the last game that they validly named.
#[derive(Clone, Debug)]
pub struct Study {
    typed: [String; 3],
    game: HeapGame,
    last_heap: usize,
    /// What counts while that field is wrong, since the digits typed before were never meant.
    first_last_heap: usize,
    sequence: GrundySequence,
}

impl Study {
    pub fn new(game: &str, last_heap: usize) -> Self {
        let typed = [game.to_owned(), last_heap.to_string(), last_heap.min(FIRST_CHOSEN_HEAP).to_string()];
        let game = HeapGame::parse(game).unwrap_or(HeapGame::Take(TakeSet::ONE_TO_THREE));
        let sequence = GrundySequence::new(game.moves(), last_heap);
        let mut study = Self { typed, sequence, game, last_heap, first_last_heap: last_heap };
        study.advance();
        study
    }

    pub fn typed(&self, input: Input) -> &str {
        &self.typed[input as usize]
    }

    pub fn enter(&mut self, input: Input, text: String) {
        self.typed[input as usize] = text;
        let game = HeapGame::parse(self.typed(Input::Game)).unwrap_or_else(|| self.game.clone());
        let preset = HeapGame::PRESETS.into_iter().find(|(name, _)| input == Input::Game && *name == game.to_string());
        if let Some((_, enough)) = preset.filter(|&(_, enough)| enough > self.last_heap && game != self.game) {
            self.typed[Input::LastHeap as usize] = enough.to_string();
        }
        let last_heap = self.typed_last_heap().unwrap_or(self.first_last_heap);
        if (&game, last_heap) != (&self.game, self.last_heap) {
            self.sequence = GrundySequence::new(game.moves(), last_heap);
            (self.game, self.last_heap) = (game, last_heap);
            self.advance();
        }
    }

    pub fn is_valid(&self, input: Input) -> bool {
        match input {
            Input::Game => HeapGame::parse(self.typed(input)).is_some(),
            Input::LastHeap => self.typed_last_heap().is_some(),
            Input::ChosenHeap => self.chosen_heap().is_some(),
        }
    }

    /// One short step. Call it again while the study [is busy](Self::is_busy).
    pub fn advance(&mut self) {
        self.sequence.advance(WORK_PER_STEP);
    }

    pub fn is_busy(&self) -> bool {
        !self.sequence.is_finished()
    }

    pub fn game(&self) -> &HeapGame {
        &self.game
    }

    pub fn last_heap(&self) -> usize {
        self.last_heap
    }

    pub fn chosen_heap(&self) -> Option<usize> {
        heap_up_to(self.typed(Input::ChosenHeap), self.last_heap)
    }

    /// From heap 0 on, as far as they are known.
    pub fn values(&self) -> Vec<u16> {
        (0..=self.last_heap).map_while(|heap| self.sequence.value(heap)).collect()
    }

    /// Only if the values up to the last heap prove it.
    pub fn period(&self) -> Option<Period> {
        self.sequence.period()
    }

    /// The values whose mex is the value of `heap`, from the least up. `None` until that is known.
    pub fn reached_from(&self, heap: usize) -> Option<Vec<Reached>> {
        let values = self.values();
        values.get(heap)?;
        let mut by_value = Vec::new();
        self.game.moves().for_each_move(heap, |larger, smaller| {
            let value = values[larger] ^ values[smaller];
            by_value.resize(by_value.len().max(usize::from(value) + 1), None);
            by_value[usize::from(value)].get_or_insert(Reached { value, heaps: (larger, smaller) });
        });
        Some(by_value.into_iter().flatten().collect())
    }

    fn typed_last_heap(&self) -> Option<usize> {
        heap_up_to(self.typed(Input::LastHeap), MAX_LAST_HEAP)
    }
}

fn heap_up_to(text: &str, last: usize) -> Option<usize> {
    usize::try_from(parse_whole(text)?).ok().filter(|&heap| heap <= last)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theory::mex;

    #[test]
    fn each_preset_proves_its_period_at_once_and_each_value_is_a_mex() {
        for (game, last_heap) in HeapGame::PRESETS {
            let study = Study::new(game, last_heap);
            assert_eq!(study.game().to_string(), game);
            assert!(study.period().is_some(), "{game}");
            for (heap, value) in study.values().into_iter().enumerate() {
                let reached: Vec<u128> = study.reached_from(heap).unwrap().iter().map(|r| r.value.into()).collect();
                assert_eq!(mex(&reached), value.into());
            }
        }
    }

    #[test]
    fn typing_a_known_game_looks_far_enough_for_its_period() {
        let mut study = Study::new("1,3,4", 30);
        [".", ".7", ".77"].into_iter().for_each(|typed| study.enter(Input::Game, typed.to_owned()));
        assert_eq!(study.period(), Some(Period { start: 71, length: 12 }));
    }

    #[test]
    fn a_refused_number_is_not_replaced_by_its_first_digits() {
        let mut study = Study::new(".77", 200);
        ["3", "3000", "30000"].into_iter().for_each(|typed| study.enter(Input::LastHeap, typed.to_owned()));
        assert_eq!(study.last_heap(), 200);
    }

    #[test]
    fn a_bad_field_stays_and_leaves_the_values_alone() {
        let mut study = Study::new(".77", 200);
        let values = study.values();
        for (input, text) in [(Input::Game, ".9"), (Input::LastHeap, "10001"), (Input::ChosenHeap, "201")] {
            study.enter(input, text.to_owned());
            assert_eq!((study.typed(input), study.is_valid(input)), (text, false));
        }
        assert_eq!(study.values(), values);
    }
}
