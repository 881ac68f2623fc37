//! A series as one line of text, such as `play 1;human;2,5;1-2,3-3`: the format and its version, who
//! started this game, the earlier wins of each side, and the moves as heap and amount.

use super::{Hint, NimGame, NimSetup, Player, Series};
use crate::links::Named;
use crate::theory::Take;

const FORMAT: &str = "play 1";

impl Series {
    pub fn save(&self) -> String {
        let moves = self.game.moves().iter().map(|take| format!("{}-{}", take.heap + 1, take.amount));
        let [one, two] = self.earlier_wins;
        format!("{FORMAT};{};{one},{two};{}", self.game.mover(0).name(), moves.collect::<Vec<_>>().join(","))
    }

    /// The moves are replayed, so only a game that can arise from `setup` is restored.
    pub fn restore(setup: NimSetup, save: &str) -> Option<Self> {
        let [FORMAT, first, wins, moves] = save.split(';').collect::<Vec<_>>()[..] else { return None };
        let mut game = NimGame::new(&setup, Player::from_name(first)?);
        for take in moves.split_terminator(',') {
            let [heap, amount] = pair(take, '-')?;
            game.play(Take { heap: (heap as usize).checked_sub(1)?, amount: amount.try_into().ok()? }).then_some(())?;
        }
        let waits_for_machine = setup.is_machine(game.to_move()) && game.winner().is_none();
        (!waits_for_machine).then_some(Self { setup, game, earlier_wins: pair(wins, ',')?, hint: Hint::None })
    }
}

fn pair(text: &str, separator: char) -> Option<[u32; 2]> {
    let (first, second) = text.split_once(separator)?;
    Some([first.parse().ok()?, second.parse().ok()?])
}
