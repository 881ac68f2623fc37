//! Whether a machine can still be led astray, answered by search.
//!
//! A **bad bead** lowers a position's value. A **flaw** is a way to make the machine lose a game that it
//! need not lose: a bad bead that leads to a lost position, or an empty box in one that is not lost.
//! Having no flaw is the goal of training. A machine is **perfect** if no play reaches any bad bead
//! either, which is the same thing in a game without ties. Beads that run out never return, so both last.

use super::Machine;
use crate::games::{NodeId, Side, Winner};

/// The choices at a node that play can take: all of the opponent's, and the machine's that have beads.
fn open_choices(machine: &Machine, id: NodeId) -> impl Iterator<Item = usize> {
    let node = &machine.graph()[id];
    let draws = node.mover == Side::Machine && node.has_box();
    let count = if draws { node.bead_count } else { node.move_count };
    (0..count).filter(move |&choice| !draws || machine.beads_at(id)[choice] > 0)
}

/// The beads along one way to a flaw, if there is one. It stays for as long as none of these runs out.
pub fn way_to_flaw(machine: &Machine) -> Option<Vec<usize>> {
    fn search(machine: &Machine, id: NodeId, seen: &mut [bool]) -> Option<Vec<usize>> {
        let (graph, node) = (machine.graph(), &machine.graph()[id]);
        if !node.has_box() || std::mem::replace(&mut seen[node.box_owner], true) {
            return None;
        }
        let draws = node.mover == Side::Machine;
        if draws && node.winner != Winner::Human && machine.total_at(id) == 0 {
            return Some(Vec::new());
        }
        open_choices(machine, id).find_map(|choice| {
            let loses = draws && graph.is_blunder(id, choice);
            let mut beads = if loses { Vec::new() } else { search(machine, graph.target(node, choice), seen)? };
            beads.extend(draws.then_some(node.first_bead + choice));
            Some(beads)
        })
    }
    search(machine, machine.graph().start, &mut vec![false; machine.graph().nodes.len()])
}

pub fn is_perfect(machine: &Machine) -> bool {
    way_to_flaw(machine).is_none() && !(machine.graph().can_tie() && Reach::of(machine).bad_beads.contains(&true))
}

/// Where play against a machine can still go.
pub struct Reach {
    /// For each bead, whether it is bad, still there, and in a box that play can reach.
    pub bad_beads: Vec<bool>,
    /// How many of those lead to a lost position.
    pub blunders: u64,
    /// How many different games can be played.
    pub games: u64,
}

impl Reach {
    pub fn of(machine: &Machine) -> Self {
        let graph = &**machine.graph();
        let mut reach = Self { bad_beads: vec![false; machine.beads().len()], blunders: 0, games: 0 };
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
                    let is_known = std::mem::replace(&mut reach.bad_beads[node.first_bead + choice], true);
                    reach.blunders += u64::from(!is_known && graph.is_blunder(id, choice));
                }
            }
            reach.games += if is_end { ways[id] } else { 0 };
        }
        reach
    }
}

/// Whether the machine resigns before its first move in every game, and so can never learn again.
pub fn resigns_at_once(machine: &Machine) -> bool {
    let graph = machine.graph();
    let first_turns =
        if graph[graph.start].mover == Side::Machine { &[graph.start] } else { graph.targets(graph.start) };
    first_turns.iter().all(|&id| graph[id].has_box() && machine.total_at(id) == 0)
}
