//! Noughts and crosses, as Donald Michie's MENACE played it. Three in a line win, and a full board is a tie.

use super::{Ending, Game, Graph, Name, NodeId, Outcome, Side, Winner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Noughts {
    pub first: Side,
    /// Whether the turned and flipped images of a board share a box, and moves that come to the same a bead.
    pub mirror: bool,
}

impl Default for Noughts {
    fn default() -> Self {
        Self { first: Side::Machine, mirror: true }
    }
}

/// By its place in reading order, from a3 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square(u8);

impl Square {
    const NAMES: [&str; 9] = ["a3", "b3", "c3", "a2", "b2", "c2", "a1", "b1", "c1"];
    const BY_NAME: [u8; 9] = [6, 3, 0, 7, 4, 1, 8, 5, 2];

    /// In reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[usize::from(self.0)]
    }

    /// From 0, from the top left.
    pub fn column_and_row(self) -> (u8, u8) {
        (self.0 % 3, self.0 / 3)
    }
}

const LINES: [[u8; 3]; 8] = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// Where each square goes, for the four turns and then for the four flips.
const SYMMETRIES: [[u8; 9]; 8] = [
    [0, 1, 2, 3, 4, 5, 6, 7, 8],
    [2, 5, 8, 1, 4, 7, 0, 3, 6],
    [8, 7, 6, 5, 4, 3, 2, 1, 0],
    [6, 3, 0, 7, 4, 1, 8, 5, 2],
    [2, 1, 0, 5, 4, 3, 8, 7, 6],
    [6, 7, 8, 3, 4, 5, 0, 1, 2],
    [0, 3, 6, 1, 4, 7, 2, 5, 8],
    [8, 5, 2, 7, 4, 1, 6, 3, 0],
];

const EMPTY: u8 = b'.';
/// By [`Side`].
const MARKS: [u8; 2] = *b"WB";

/// The letters of its name, so boards sort as their names do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board([u8; 9]);

impl Board {
    /// The board at a node of this game's graph.
    pub fn at(graph: &Graph, id: NodeId) -> Self {
        Self(graph.position(id).as_bytes().try_into().unwrap_or([EMPTY; 9]))
    }

    pub fn mark(self, square: Square) -> Option<Side> {
        [Side::Human, Side::Machine].into_iter().find(|&side| self.0[usize::from(square.0)] == MARKS[side as usize])
    }

    /// One move can complete two.
    pub fn full_lines(self) -> impl Iterator<Item = [Square; 3]> {
        let is_full = move |&[a, b, c]: &[Square; 3]| {
            self.mark(a).is_some() && self.mark(a) == self.mark(b) && self.mark(b) == self.mark(c)
        };
        LINES.into_iter().map(|line| line.map(Square)).filter(is_full)
    }

    fn empty_squares(self) -> usize {
        self.0.iter().filter(|&&letter| letter == EMPTY).count()
    }

    /// The image that sorts first, and the symmetry that turns it back into this board.
    fn first_image(self) -> (Self, [u8; 9]) {
        let images = SYMMETRIES.map(|symmetry| (Self(symmetry.map(|place| self.0[usize::from(place)])), symmetry));
        images.into_iter().fold(images[0], |first, image| if image.0 < first.0 { image } else { first })
    }
}

impl Noughts {
    /// The moves at a node of this game's graph, by choice.
    pub fn moves_at(graph: &Graph, id: NodeId) -> impl Iterator<Item = Square> {
        graph.move_names(id).iter().filter_map(|name| Square::all().find(|square| square.name() == name.as_str()))
    }
}

impl Game for Noughts {
    type Position = Board;
    type Move = Square;
    /// Where each square goes.
    type Symmetry = [u8; 9];

    fn start(&self) -> (Board, Side) {
        (Board([EMPTY; 9]), self.first)
    }

    fn outcome(&self, board: Board, mover: Side) -> Option<Outcome> {
        if board.full_lines().next().is_some() {
            return Some(Outcome { winner: (!mover).into(), ending: Ending::Line });
        }
        (board.empty_squares() == 0).then_some(Outcome { winner: Winner::Nobody, ending: Ending::Full })
    }

    fn moves(&self, board: Board, _mover: Side) -> Vec<Square> {
        Square::BY_NAME.into_iter().map(Square).filter(|&square| board.mark(square).is_none()).collect()
    }

    fn play(&self, mut board: Board, square: Square) -> Board {
        let mover = if board.empty_squares() % 2 == 1 { self.first } else { !self.first };
        board.0[usize::from(square.0)] = MARKS[mover as usize];
        board
    }

    fn position_name(&self, board: Board) -> Name {
        let mut name = Name::new();
        board.0.into_iter().for_each(|letter| name.push(letter.into()));
        name
    }

    fn move_name(&self, square: Square) -> Name {
        Name::from(square.name()).unwrap_or_default()
    }

    fn box_owner(&self, board: Board) -> Option<(Board, [u8; 9])> {
        self.mirror.then(|| board.first_image()).filter(|(image, _)| *image != board)
    }

    fn image_of(&self, square: Square, symmetry: [u8; 9]) -> Square {
        Square(symmetry[usize::from(square.0)])
    }

    fn are_twins(&self, board: Board, one: Square, other: Square) -> bool {
        self.mirror && self.play(board, one).first_image().0 == self.play(board, other).first_image().0
    }

    /// The ninth move is forced.
    fn has_box(&self, board: Board) -> bool {
        board.empty_squares() > 1
    }
}

/// The counts and chances are from an independent brute force, and the behaviour from a separate simulation.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Rules;
    use crate::games::tests::line;
    use crate::learning::{Chances, Learner, Machine, Rule, Seed, Trainer, proof};

    fn menace(first: Side) -> Machine {
        Machine::new(Rules::Noughts(Noughts { first, mirror: true }).graph(), Rule::Menace)
    }

    fn trained(rule: Rule, trainer: Trainer, games: u64) -> impl Iterator<Item = Learner> {
        let new = Machine::new(menace(Side::Machine).graph().clone(), rule);
        (0..200).map(move |seed| {
            let mut learner = Learner::new(new.clone(), Seed(seed << 32));
            learner.train(trainer, games);
            learner
        })
    }

    fn mean(values: impl Iterator<Item = f64>) -> f64 {
        let values: Vec<f64> = values.collect();
        values.iter().sum::<f64>() / values.len() as f64
    }

    #[test]
    fn it_has_its_known_positions_and_is_a_tie() {
        let graph = menace(Side::Machine).graph().clone();
        let mut images: Vec<Board> = (0..graph.nodes.len()).map(|id| Board::at(&graph, id).first_image().0).collect();
        images.sort_unstable();
        images.dedup();
        assert_eq!((graph.nodes.len(), images.len(), graph.winner()), (5_478, 765, Winner::Nobody));

        let unshared =
            Machine::new(Rules::Noughts(Noughts { mirror: false, ..Noughts::default() }).graph(), Rule::Menace);
        assert_eq!((unshared.graph().boxes(Side::Machine).len(), proof::Reach::of(&unshared).games), (2_201, 255_168));
    }

    #[test]
    fn new_machines_have_their_known_boxes_beads_and_chances() {
        for (first, by_turn, moves, beads, win, lose) in [
            (Side::Machine, [1, 12, 108, 183], 1_087, 1_720, 0.606_828, 0.266_866),
            (Side::Human, [3, 38, 153, 95], 975, 1_991, 0.297_055, 0.568_342),
        ] {
            let machine = menace(first);
            let graph = machine.graph();
            let own_turns = graph.boxes(Side::Machine).iter().map(|&id| graph[id].turn.unwrap().div_ceil(2));
            assert_eq!([1, 2, 3, 4].map(|turn| own_turns.clone().filter(|&own| own == turn).count()), by_turn);
            assert_eq!((machine.beads().len(), machine.beads().iter().sum()), (moves, beads));
            let chances = Chances::of(&machine);
            assert!((chances.win - win).abs() < 1e-6 && (chances.lose - lose).abs() < 1e-6, "{chances:?}");
        }
    }

    #[test]
    fn a_win_adds_three_of_each_bead_a_tie_one_and_a_loss_takes_one() {
        for (moves, winner, added) in [
            ("b2-a2-a1-c3-c1-b1-a3", Winner::Machine, 12),
            ("b2-a1-c2-a2-a3-c1-b1-b3-c3", Winner::Nobody, 4),
            ("c3-a1-b3-b1-a2-c1", Winner::Human, -3),
        ] {
            let mut machine = menace(Side::Machine);
            let game = line(machine.graph(), moves);
            machine.learn(&game, |_| {});
            assert_eq!(game.outcome(machine.graph()).winner, winner);
            assert_eq!(machine.beads().iter().sum::<u64>() as i64 - 1_720, added);
        }
    }

    #[test]
    fn it_learns_slowly_from_random_play_and_faster_from_half_perfect() {
        let losing = |trainer, games| {
            mean(trained(Rule::Menace, trainer, games).map(|learner| Chances::of(learner.machine()).lose))
        };
        assert!((0.16..0.20).contains(&losing(Trainer::Random, 220)));
        assert!(losing(Trainer::Random, 1_000) > 0.08 && losing(Trainer::Mixed, 1_000) < 0.06);
    }

    #[test]
    fn it_dies_against_a_perfect_player_about_three_times_in_five() {
        let is_dead = |learner: Learner| f64::from(proof::resigns_at_once(learner.machine()));
        let share = mean(trained(Rule::Menace, Trainer::Perfect, 300).map(is_dead));
        assert!((0.51..0.71).contains(&share), "{share}");
    }
}
