use super::{NimSetup, Player};
use crate::theory::{NimRules, SmallSolution, Take};

/// One game of Nim: where it began, and the legal moves made since.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NimGame {
    start: Vec<u16>,
    rules: NimRules,
    first: Player,
    moves: Vec<Take>,
}

impl NimGame {
    pub fn new(setup: &NimSetup, first: Player) -> Self {
        Self { start: setup.heaps.clone(), rules: setup.rules, first, moves: Vec::new() }
    }

    /// A game from 3, 4, 5 in which the first player always leaves a nim-sum of 0.
    pub fn worked_example() -> Self {
        let moves = [(0, 2), (2, 3), (1, 1), (1, 1), (0, 1), (1, 1), (2, 1), (1, 1), (2, 1)];
        let moves = moves.map(|(heap, amount)| Take { heap, amount }).to_vec();
        Self { moves, ..Self::new(&NimSetup::default(), Player::One) }
    }

    pub fn start(&self) -> &[u16] {
        &self.start
    }

    pub fn rules(&self) -> NimRules {
        self.rules
    }

    pub fn moves(&self) -> &[Take] {
        &self.moves
    }

    /// The game as it stood after `count` moves.
    pub fn after(&self, count: usize) -> Self {
        let mut game = self.clone();
        game.moves.truncate(count);
        game
    }

    pub fn heaps(&self) -> Vec<u16> {
        let mut heaps = self.start.clone();
        for take in &self.moves {
            heaps[take.heap] -= take.amount;
        }
        heaps
    }

    /// Who makes the move at `index`.
    pub fn mover(&self, index: usize) -> Player {
        if index.is_multiple_of(2) { self.first } else { self.first.other() }
    }

    pub fn to_move(&self) -> Player {
        self.mover(self.moves.len())
    }

    pub fn legal_moves(&self) -> Vec<Take> {
        let heaps = self.heaps().into_iter().enumerate();
        heaps
            .flat_map(|(heap, size)| (1..=size).map(move |amount| Take { heap, amount }))
            .filter(|take| self.rules.allows(take.amount.into()))
            .collect()
    }

    pub fn winner(&self) -> Option<Player> {
        let stuck = self.to_move();
        let winner = if self.rules.convention.stuck_player_wins() { stuck } else { stuck.other() };
        self.legal_moves().is_empty().then_some(winner)
    }

    pub fn solution(&self) -> SmallSolution {
        SmallSolution::of(&self.heaps(), self.rules)
    }

    /// Whether the move was legal. If not, nothing changes.
    pub fn play(&mut self, take: Take) -> bool {
        let is_legal = self.legal_moves().contains(&take);
        self.moves.extend(is_legal.then_some(take));
        is_legal
    }
}
