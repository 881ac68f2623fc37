//! The counts for Hexapawn are from Gardner (1962) and from an independent brute force.

use super::*;
use crate::theory::{Convention, TakeSet};

pub fn hexapawn(ranks: u8, files: u8, mirror: bool) -> Hexapawn {
    Hexapawn { ranks, files, mirror }
}

pub fn cups_variants() -> Vec<Cups> {
    let mut variants = Vec::new();
    for (pieces, takes) in
        [(2, &[1, 2, 3][..]), (9, &[1, 2, 3]), (10, &[1, 2, 3]), (13, &[2, 3]), (14, &[1, 3, 4, 6, 7, 9]), (30, &[1])]
    {
        for convention in [Convention::Normal, Convention::Misere] {
            for first in [Side::Human, Side::Machine] {
                variants.push(Cups { pieces, takes: TakeSet::new(takes).unwrap(), convention, first });
            }
        }
    }
    variants
}

/// Every kind of game that is small enough to search without a graph.
pub fn small_games() -> Vec<Rules> {
    let boards = [hexapawn(3, 3, true), hexapawn(3, 3, false), hexapawn(3, 4, true), hexapawn(4, 3, true)];
    let noughts = [(Side::Machine, true), (Side::Human, true), (Side::Machine, false)];
    let noughts = noughts.map(|(first, mirror)| Rules::Noughts(Noughts { first, mirror }));
    cups_variants().into_iter().map(Rules::Cups).chain(boards.map(Rules::Hexapawn)).chain(noughts).collect()
}

pub fn line(graph: &Graph, moves: &str) -> Line {
    Line::named(graph, moves).unwrap()
}

/// Searches the game by its rules alone, beside the graph, and returns who wins with best play.
fn conform<G: Game>(game: &G, at: (G::Position, Side), graph: &Graph, id: NodeId, known: &mut Known) -> Winner {
    let ((position, mover), node) = (at, &graph[id]);
    assert_eq!(graph.position(id), game.position_name(position).as_str());
    assert_eq!((node.mover, node.outcome), (mover, game.outcome(position, mover)));
    if let Some(winner) = known[id].or(node.outcome.map(|outcome| outcome.winner)) {
        assert_eq!((node.winner, node.move_count == 0), (winner, node.outcome.is_some()));
        return winner;
    }

    let (moves, owner) = (game.moves(position, mover), node.box_owner);
    assert!(!moves.is_empty() && moves.len() == node.move_count);
    assert_eq!((node.beads(), node.has_box()), (graph[owner].beads(), graph.boxes(mover).contains(&owner)));
    assert!(node.has_box() || moves.len() == 1 && graph[graph.targets(id)[0]].outcome.is_some());
    let mut winners = Vec::new();
    for legal in moves {
        let choice = graph.choice_named(id, &game.move_name(legal)).unwrap();
        let target = graph.targets(id)[choice];
        assert!(graph[target].turn.unwrap() <= node.turn.unwrap() + 1);
        // Its bead does the same on this board as on the one that the box shows.
        let in_box = graph.targets(owner)[graph.bead_choice(id, choice)];
        assert_eq!(graph[target].outcome, graph[in_box].outcome);
        assert!(graph[target].outcome.is_some() || graph[target].box_owner == graph[in_box].box_owner);
        winners.push(conform(game, (game.play(position, legal), !mover), graph, target, known));
    }
    let best_first = [mover.into(), Winner::Nobody, (!mover).into()];
    known[id] = best_first.into_iter().find(|best| winners.contains(best));
    assert_eq!(Some(node.winner), known[id]);
    node.winner
}

/// For each node, who the search has found to win there.
type Known = Vec<Option<Winner>>;

#[test]
fn every_game_conforms_to_its_graph() {
    for rules in small_games() {
        let graph = rules.graph();
        let known = &mut vec![None; graph.nodes.len()];
        match rules {
            Rules::Cups(game) => conform(&game, game.start(), &graph, graph.start, known),
            Rules::Hexapawn(game) => conform(&game, game.start(), &graph, graph.start, known),
            Rules::Noughts(game) => conform(&game, game.start(), &graph, graph.start, known),
        };
        assert_eq!(rules.can_tie(), graph.can_tie());
        for bead in 0..graph.bead_count(Side::Machine) {
            let (owner, choice) = graph.home_of(bead);
            assert_eq!(graph[owner].beads().nth(choice), Some(bead));
        }
    }
}

/// The tree's nodes, its finished games, and the games that the first player wins.
fn tree_counts(graph: &Graph) -> [u64; 3] {
    let mut counts: Vec<[u64; 3]> = Vec::new();
    for (id, node) in graph.nodes.iter().enumerate() {
        let own = [1, node.outcome.is_some().into(), node.outcome.is_some_and(|end| end.winner == Side::Human).into()];
        counts.push([0, 1, 2].map(|i| own[i] + graph.targets(id).iter().map(|&to| counts[to][i]).sum::<u64>()));
    }
    counts[graph.start]
}

#[test]
fn hexapawn_has_its_known_size_and_winner() {
    let small = Rules::Hexapawn(Hexapawn::default()).graph();
    assert_eq!((small.nodes.len(), tree_counts(&small)), (135, [252, 134, 64]));
    assert_eq!(small.winner(), Winner::Machine);
    assert_eq!(small.position(small.start), "BBB...WWW");

    let large = Rules::Hexapawn(hexapawn(4, 4, true)).graph();
    assert_eq!((large.nodes.len(), tree_counts(&large)[0]), (20_286, 4_197_973));
    assert_eq!(large.winner(), Winner::Human);
    assert_eq!(large.boxes(Side::Machine).iter().map(|&id| large[id].move_count).max(), Some(7));

    for (ranks, files, second_player_wins) in [(3, 4, false), (3, 5, false), (3, 6, true), (4, 3, true)] {
        assert_eq!(
            Rules::Hexapawn(hexapawn(ranks, files, false)).graph().winner() == Winner::Machine,
            second_player_wins
        );
    }
}

#[test]
fn hexapawn_has_its_known_boxes() {
    for (mirror, by_turn, beads) in [(true, [2, 10, 7], 47), (false, [3, 20, 14], 90)] {
        let graph = Rules::Hexapawn(hexapawn(3, 3, mirror)).graph();
        let boxes = graph.boxes(Side::Machine);
        assert_eq!([2, 4, 6].map(|turn| boxes.iter().filter(|&&id| graph[id].turn == Some(turn)).count()), by_turn);
        assert_eq!((boxes.len(), graph.bead_count(Side::Machine)), (by_turn.iter().sum(), beads));
        assert!(boxes.iter().all(|&id| graph.move_names(id).is_sorted()));
    }
}

#[test]
fn a_shared_box_is_named_by_the_image_that_sorts_first() {
    let large = Rules::Hexapawn(hexapawn(4, 4, true)).graph();
    for (id, node) in large.nodes.iter().enumerate().filter(|(_, node)| node.outcome.is_none()) {
        let name = large.position(id).as_bytes();
        let image: Vec<u8> = name.chunks(4).flat_map(|rank| rank.iter().rev().copied()).collect();
        assert_eq!(large.position(node.box_owner).as_bytes(), name.min(&image));
    }
    let graph = Rules::Hexapawn(Hexapawn::default()).graph();
    let left = line(&graph, "a1a2").end();
    assert_eq!((graph.position(left), graph.position(graph[left].box_owner)), ("BBBW...WW", "BBB..WWW."));
}

#[test]
fn hexapawn_games_that_other_programs_got_wrong() {
    let graph = Rules::Hexapawn(Hexapawn::default()).graph();
    let ending = |moves| graph[line(&graph, moves).end()].outcome.map(|outcome| (outcome.winner, outcome.ending));
    assert_eq!(ending("b1b2-a3b2-c1b2-c3b2-a1b2"), Some((Winner::Human, Ending::NoMove)));
    assert_eq!(ending("b1b2-a3a2-b2c3"), Some((Winner::Human, Ending::FarRank)));

    let mut moves = graph.move_names(line(&graph, "b1b2-c3b2-c1c2-b3c2-a1b2").end()).to_vec();
    moves.sort();
    assert_eq!(moves.iter().map(Name::as_str).collect::<Vec<_>>(), ["a3a2", "a3b2", "c2c1"]);
}

#[test]
fn the_cups_hold_27_coins_and_1_5_and_9_lose() {
    let graph = Rules::Cups(Cups::default()).graph();
    let cups = graph.boxes(Side::Machine);
    assert_eq!((cups.len(), graph.bead_count(Side::Machine)), (10, 27));
    let losing: Vec<&str> =
        cups.iter().filter(|&&id| graph[id].winner == Side::Human).map(|&id| graph.position(id)).collect();
    assert_eq!(losing, ["1", "5", "9"]);
    assert_eq!(graph[cups[8]].turn, None);
}

#[test]
fn a_graph_is_shared_while_it_is_in_use_and_then_freed() {
    let (rules, other) = (Rules::Cups(Cups::default()), Rules::Cups(Cups { pieces: 9, ..Cups::default() }));
    let graph = rules.graph();
    assert!(Arc::ptr_eq(&graph, &rules.graph()) && !Arc::ptr_eq(&graph, &other.graph()));
    let watch = Arc::downgrade(&graph);
    drop(graph);
    assert!(watch.upgrade().is_none());
}
