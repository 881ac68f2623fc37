use std::sync::Arc;

use super::{Dice, Rule};
use crate::games::{Graph, Line, Node, NodeId, Side};

/// A count for each bead of one side of a game's graph.
///
/// A bead that runs out is never drawn again, so it never comes back.
#[derive(Clone, Debug)]
pub struct Machine {
    graph: Arc<Graph>,
    side: Side,
    rule: Rule,
    beads: Box<[u64]>,
    /// For each box, at the number of its first bead, how many it holds in all.
    totals: Box<[u64]>,
}

/// A bead's count before and after something happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub bead: usize,
    pub before: u64,
    pub after: u64,
}

impl Machine {
    pub fn new(graph: Arc<Graph>, rule: Rule) -> Self {
        Self::playing(Side::Machine, graph, rule)
    }

    pub(super) fn playing(side: Side, graph: Arc<Graph>, rule: Rule) -> Self {
        let beads = vec![rule.beads_at_start(); graph.bead_count(side)].into_boxed_slice();
        let mut machine = Self { totals: beads.clone(), graph, side, rule, beads };
        machine.set_beads([]);
        machine
    }

    /// The machine as it was before it had learned anything.
    pub fn untrained(&self) -> Self {
        Self::playing(self.side, self.graph.clone(), self.rule)
    }

    #[inline(always)]
    pub fn graph(&self) -> &Arc<Graph> {
        &self.graph
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Every bead's count, by its number in the graph.
    pub fn beads(&self) -> &[u64] {
        &self.beads
    }

    /// The counts in the box of a position where this machine moves, by choice.
    pub fn beads_at(&self, id: NodeId) -> &[u64] {
        &self.beads[self.graph[id].beads()]
    }

    pub fn total_at(&self, id: NodeId) -> u64 {
        self.totals[self.graph[id].first_bead]
    }

    /// Gives these beads these counts.
    pub fn set_beads(&mut self, counts: impl IntoIterator<Item = (usize, u64)>) {
        for (bead, count) in counts {
            self.beads[bead] = count;
        }
        for &id in self.graph.boxes(self.side) {
            self.totals[self.graph[id].first_bead] = self.beads_at(id).iter().sum();
        }
    }

    pub fn changes_since(&self, earlier: &Self) -> Vec<Change> {
        let counts = earlier.beads.iter().zip(&self.beads).enumerate();
        counts
            .filter(|(_, (before, after))| before != after)
            .map(|(bead, (&before, &after))| Change { bead, before, after })
            .collect()
    }

    /// The choice of a bead drawn at random, or `None` from an empty box.
    #[inline(always)]
    pub fn draw(&self, node: &Node, dice: &mut Dice) -> Option<usize> {
        let total = self.totals[node.first_bead];
        let mut ticket = dice.below(total);
        if total == 0 {
            return None;
        }
        let mut bead = node.first_bead;
        while ticket >= self.beads[bead] {
            ticket -= self.beads[bead];
            bead += 1;
        }
        Some(bead - node.first_bead)
    }

    /// Applies the rule to a finished game, and tells `changed` of each bead that it alters, from
    /// the last drawn to the first.
    #[inline(always)]
    pub fn learn(&mut self, line: &Line, mut changed: impl FnMut(Change)) {
        let won = line.outcome(&self.graph).winner == self.side;
        // How many to add and to remove, how many a box must keep, and whether one change is enough.
        let (add, remove, keep, only_one) = match self.rule {
            Rule::KeepLast | Rule::CrossOff if won => return,
            Rule::KeepLast => (0, 1, 1, true),
            Rule::CrossOff => (0, 1, 0, true),
            Rule::Reward(rewards) if won => (rewards.win.into(), 0, 0, false),
            Rule::Reward(rewards) => (0, rewards.loss.into(), 1, false),
        };
        // The sides take turns, so every second ply is this machine's.
        let plies = line.plies();
        let mut own = plies.len().wrapping_sub(if self.graph[line.end()].mover == self.side { 2 } else { 1 });
        while let Some(ply) = plies.get(own) {
            let first_bead = self.graph[ply.node].first_bead;
            let (bead, total) = (first_bead + ply.choice, self.totals[first_bead]);
            let before = self.beads[bead];
            let removed = if won { 0 } else { before.min(remove).min(total.saturating_sub(keep)) };
            if add != removed {
                self.beads[bead] = before + add - removed;
                self.totals[first_bead] = total + add - removed;
                changed(Change { bead, before, after: before + add - removed });
                if only_one {
                    return;
                }
            }
            own = own.wrapping_sub(2);
        }
    }

    /// The exact chance of beating an opponent who picks evenly among the legal moves.
    pub fn win_chance(&self) -> f64 {
        let graph = &*self.graph;
        let mut chances: Vec<f64> = Vec::with_capacity(graph.nodes.len());
        for (id, node) in graph.nodes.iter().enumerate() {
            let targets = graph.targets(id);
            chances.push(match node.outcome {
                Some(outcome) => f64::from(outcome.winner == self.side),
                None if node.mover == self.side => self.expected(id, |choice| chances[targets[choice]]).unwrap_or(0.0),
                None => targets.iter().map(|&target| chances[target]).sum::<f64>() / targets.len() as f64,
            });
        }
        chances[graph.start]
    }

    /// The mean of a value over one draw from a box, or `None` if the box is empty.
    #[inline(always)]
    pub(super) fn expected(&self, id: NodeId, value: impl Fn(usize) -> f64) -> Option<f64> {
        let (mut sum, mut total) = (0.0, 0.0);
        for (choice, &count) in self.beads_at(id).iter().enumerate() {
            sum += count as f64 * value(choice);
            total += count as f64;
        }
        (total > 0.0).then(|| sum / total)
    }
}

impl PartialEq for Machine {
    fn eq(&self, other: &Self) -> bool {
        (self.side, self.rule, &self.beads) == (other.side, other.rule, &other.beads)
    }
}
