//! Whether a machine is perfect, answered by search.
//!
//! A **bad bead** turns a position that the machine could win into one that it cannot. A machine is
//! **perfect** when no play by the opponent can bring it to a bad bead, or to an empty box in a
//! position that it could win. Beads that run out never return, so a perfect machine stays perfect.

use super::Machine;
use crate::games::{NodeId, Side};

/// The choices at a node that play can take: all of the opponent's, and the machine's that have beads.
fn open_choices(machine: &Machine, id: NodeId) -> impl Iterator<Item = usize> {
    let node = &machine.graph()[id];
    (0..node.move_count).filter(move |&choice| node.mover == Side::Human || machine.beads_at(id)[choice] > 0)
}

/// The beads along one way to a flaw, or `None` if the machine is perfect. It stays flawed for as
/// long as none of these runs out.
pub fn way_to_flaw(machine: &Machine) -> Option<Vec<usize>> {
    fn search(machine: &Machine, id: NodeId, seen: &mut [bool]) -> Option<Vec<usize>> {
        let (graph, node) = (machine.graph(), &machine.graph()[id]);
        if node.outcome.is_some() || std::mem::replace(&mut seen[id], true) {
            return None;
        }
        let draws = node.mover == Side::Machine;
        if draws && node.winner == Side::Machine && machine.total_at(id) == 0 {
            return Some(Vec::new());
        }
        open_choices(machine, id).find_map(|choice| {
            let is_bad = draws && graph.is_mistake(id, choice);
            let mut beads = if is_bad { Vec::new() } else { search(machine, graph.target(node, choice), seen)? };
            beads.extend(draws.then_some(node.first_bead + choice));
            Some(beads)
        })
    }
    search(machine, machine.graph().start, &mut vec![false; machine.graph().nodes.len()])
}

/// Where play against a machine can still go.
pub struct Reach {
    /// For each bead, whether it is bad, still there, and in a box that play can reach.
    pub bad_beads: Vec<bool>,
    /// How many different games can be played.
    pub games: u64,
}

impl Reach {
    pub fn of(machine: &Machine) -> Self {
        let graph = &**machine.graph();
        let mut reach = Self { bad_beads: vec![false; machine.beads().len()], games: 0 };
        // For each node, in how many ways play can reach it.
        let mut ways = vec![0; graph.start + 1];
        ways[graph.start] = 1;
        for id in (0..=graph.start).rev() {
            if ways[id] == 0 {
                continue;
            }
            let (node, mut is_end) = (&graph[id], true);
            for choice in open_choices(machine, id) {
                is_end = false;
                ways[graph.target(node, choice)] += ways[id];
                if node.mover == Side::Machine && graph.is_mistake(id, choice) {
                    reach.bad_beads[node.first_bead + choice] = true;
                }
            }
            reach.games += if is_end { ways[id] } else { 0 };
        }
        reach
    }
}

/// Whether the machine resigns before its first move in every game.
pub fn resigns_at_once(machine: &Machine) -> bool {
    let graph = machine.graph();
    let first_turns =
        if graph[graph.start].mover == Side::Machine { &[graph.start] } else { graph.targets(graph.start) };
    first_turns.iter().all(|&id| graph[id].outcome.is_none() && machine.total_at(id) == 0)
}
