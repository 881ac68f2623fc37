//! An opponent who sees the beads, steers toward the bad ones and then punishes them.

use super::Machine;
use crate::games::{Line, NodeId, Side, Winner};

#[derive(Clone, Debug)]
pub struct Coach {
    /// For each node, the chance that the coach can get the machine to show a flaw from there.
    risks: Vec<f64>,
}

impl Coach {
    pub fn study(machine: &Machine) -> Self {
        let graph = machine.graph();
        let mut coach = Self { risks: Vec::with_capacity(graph.nodes.len()) };
        for (id, node) in graph.nodes.iter().enumerate() {
            let risk = match node.mover {
                _ if node.box_owner != id => coach.risks[node.box_owner],
                Side::Machine if node.has_box() => {
                    let if_empty = f64::from(node.winner != Winner::Human);
                    machine.expected(id, |choice| coach.risk_of_bead(machine, id, choice)).unwrap_or(if_empty)
                }
                _ => graph.targets(id).iter().map(|&target| coach.risks[target]).fold(0.0, f64::max),
            };
            coach.risks.push(risk);
        }
        coach
    }

    fn risk_of_bead(&self, machine: &Machine, id: NodeId, choice: usize) -> f64 {
        if machine.graph().is_blunder(id, choice) { 1.0 } else { self.risks[machine.graph().targets(id)[choice]] }
    }

    /// Whether a flaw can still be reached from the end of the line.
    pub fn sees_flaw(&self, line: &Line) -> bool {
        self.risks[line.end()] > 0.0
    }

    /// Whether the machine has drawn a bad bead in this game, and can still be beaten for it.
    pub fn can_punish(machine: &Machine, line: &Line) -> bool {
        let graph = machine.graph();
        graph[line.end()].winner == Side::Human
            && line.draws(graph, Side::Machine).any(|ply| graph.is_blunder(ply.node, ply.choice))
    }

    /// The opponent's choices that teach the most. The line must end on the opponent's turn.
    pub fn best_choices(&self, machine: &Machine, line: &Line) -> Vec<usize> {
        let graph = machine.graph();
        let hunting = self.sees_flaw(line) && !Self::can_punish(machine, line);
        let worth = |&target: &NodeId| match &graph[target] {
            _ if hunting => self.risks[target],
            next if next.winner == Winner::Machine => 0.0,
            next if next.winner == Winner::Nobody => f64::MIN_POSITIVE,
            next if next.outcome.is_some() => 2.0,
            // The emptier that box, the sooner the blame goes back to the bad bead.
            _ => 1.0 / (machine.total_at(target) + 1) as f64,
        };
        let worths: Vec<f64> = graph.targets(line.end()).iter().map(worth).collect();
        let best = worths.iter().copied().fold(0.0, f64::max);
        (0..worths.len()).filter(|&choice| worths[choice] == best).collect()
    }

    /// A whole game in which the machine shows a flaw and loses, or `None` if it has none.
    pub fn exposing_game(&self, machine: &Machine) -> Option<Line> {
        let graph = machine.graph();
        let mut line = Some(Line::new(graph)).filter(|line| self.sees_flaw(line))?;
        while graph[line.end()].outcome.is_none() {
            let id = line.end();
            let choice = if graph[id].mover == Side::Human {
                self.best_choices(machine, &line).first().copied()
            } else {
                let risk =
                    |&choice: &usize| self.risk_of_bead(machine, id, choice) + f64::from(graph.is_blunder(id, choice));
                let left = (0..graph[id].bead_count.max(1)).filter(|&choice| machine.can_play(id, choice));
                left.max_by(|a, b| risk(a).total_cmp(&risk(b)))
            };
            let Some(choice) = choice else { break };
            line.play(graph, choice);
        }
        Some(line)
    }
}
