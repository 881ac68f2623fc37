//! Undo steps worked out from a state alone, so that a wrong move can be taken back after a reload.

use std::sync::Arc;

use super::current_game::{CurrentGame, Phase};
use super::progress::Progress;
use super::state::State;
use crate::games::{Graph, Line};

/// The states that led to this one, through the game on the table and the last game played by hand.
pub fn steps_before(state: &State) -> Vec<State> {
    let (graph, mut steps) = (state.machine().graph(), Vec::new());
    let at = |progress: &Arc<Progress>, game| State { tag: state.tag, progress: progress.clone(), game };
    if let Some((earlier, line)) = state.progress.before_last_game_by_hand() {
        let (earlier, ended) = (Arc::new(earlier), CurrentGame { line: line.clone(), phase: Phase::Ended });
        steps.extend(stages_before(&ended, graph).chain([ended.clone()]).map(|game| at(&earlier, game)));
        if state.game.phase != Phase::Learned {
            steps.push(at(&state.progress, CurrentGame { line, phase: Phase::Learned }));
        }
    }
    if state.game.phase != Phase::Learned {
        steps.extend(stages_before(&state.game, graph).map(|game| at(&state.progress, game)));
    }
    steps
}

fn stages_before<'a>(game: &'a CurrentGame, graph: &'a Graph) -> impl Iterator<Item = CurrentGame> {
    let next = move |stage: &CurrentGame| {
        let choice = |line: &Line| game.line.plies().get(line.plies().len()).map(|ply| ply.choice);
        let mut next = stage.clone();
        match (stage.phase, game.phase) {
            (Phase::Ended | Phase::Learned, _) => return None,
            (Phase::HumanToMove, _) => next.play(graph, choice(&stage.line)?),
            (Phase::Found, Phase::Drawn(_)) if stage.line == game.line => return None,
            _ => next.step(graph, choice),
        }
        Some(next)
    };
    std::iter::successors(Some(CurrentGame::new(graph)), next).take_while(move |stage| stage != game)
}
