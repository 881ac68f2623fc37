//! Teaching by hand: after a loss, the pupil picks the bead that must go.

use super::current_game::Phase;
use super::state::State;
use crate::games::{NodeId, Ply, Side};

/// Why a bead that was drawn stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excuse {
    /// The machine had another choice afterwards.
    TooEarly,
    /// It is the last in its box.
    NoChoice,
}

impl State {
    /// The draw that is about to be punished, under a rule that punishes just one.
    pub(super) fn culprit(&self) -> Option<Ply> {
        if self.game.phase != Phase::Ended || self.machine().rule().counts_beads() {
            return None;
        }
        let (graph, mut removed) = (self.machine().graph(), None);
        self.machine().clone().learn(&self.game.line, |change| removed = Some(change.bead));
        self.game.line.draws(graph, Side::Machine).find(|ply| Some(graph[ply.node].first_bead + ply.choice) == removed)
    }

    /// `None` for the culprit itself.
    pub(super) fn excuse(&self, position: NodeId) -> Option<Excuse> {
        let culprit = self.culprit()?.node;
        let positions = self.game.line.plies().iter().map(|ply| ply.node);
        let is_earlier = positions.take_while(|&node| node != culprit).any(|node| node == position);
        (position != culprit).then_some(if is_earlier { Excuse::TooEarly } else { Excuse::NoChoice })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learning::Seed;
    use crate::testing::open;
    use crate::training::{Action, News, Pace, Session};

    /// Plays at random until a game has ended.
    fn play(session: &mut Session, seed: u64) {
        let mut dice = Seed(seed).dice(0);
        session.apply(Action::NewGame);
        while session.scene().outcome().is_none() {
            let action = if session.scene().awaits_human() { Action::Move(dice.index(3)) } else { Action::Tick };
            session.apply(action);
        }
    }

    #[test]
    fn only_the_bead_that_the_rule_removes_can_be_blamed() {
        for link in ["#/cups?seed=a", "#/hexapawn?seed=a", "#/cups?seed=a&rule=cross-off"] {
            let (mut by_hand, mut alone, mut excuses) = (open(link), open(link), 0);
            by_hand.apply(Action::SetPace(Pace::Teach));
            for game in 0..60 {
                [&mut by_hand, &mut alone].into_iter().for_each(|session| play(session, game));
                alone.apply(Action::Tick);
                let (before, lit) = (by_hand.state().clone(), alone.scene().lit());
                assert_eq!(by_hand.awaits_blame(), !alone.scene().changes.is_empty());
                if by_hand.awaits_blame() {
                    [Action::Next, Action::Tick].into_iter().for_each(|action| by_hand.apply(action));
                    for innocent in by_hand.scene().draws().into_iter().filter(|draw| Some(draw.node) != lit) {
                        by_hand.apply(Action::Blame(innocent.node));
                        excuses += usize::from(matches!(by_hand.news(), Some(News::Excused(_))));
                    }
                    assert_eq!(*by_hand.state(), before);
                    by_hand.apply(Action::Blame(lit.unwrap()));
                }
                by_hand.apply(Action::Tick);
                assert_eq!(by_hand.state().machine(), alone.state().machine());
            }
            assert!(excuses > 3, "{link}");
        }
    }

    #[test]
    fn a_wrong_pick_is_told_why_not() {
        let mut state = open("#/cups?games=3-3-1-2").state().clone();
        state.play(0);
        let cups: Vec<NodeId> =
            state.game.line.draws(state.machine().graph(), Side::Machine).map(|ply| ply.node).collect();
        let expected = [Some(Excuse::TooEarly), None, Some(Excuse::NoChoice)];
        assert_eq!(cups.iter().map(|&cup| state.excuse(cup)).collect::<Vec<_>>(), expected);
    }
}
