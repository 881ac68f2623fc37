//! A machine's cups or matchboxes, ready to be drawn.

use super::Words;
use crate::report::drawing::{Drawing, Font, Ink};
use crate::report::figures::{self, Arrow, Bead, Judgement};
use nimlab_core::games::hexapawn::Move;
use nimlab_core::games::{Graph, NodeId, Rules, Side};
use nimlab_core::learning::{Machine, Rule, proof};
use nimlab_core::training::{Phase, Scene};

/// What "Show the theory" needs to know about one machine.
#[derive(Clone, PartialEq)]
pub struct Theory {
    bad_in_reach: Vec<bool>,
}

impl Theory {
    pub fn of(machine: &Machine) -> Self {
        Self { bad_in_reach: proof::Reach::of(machine).bad_beads }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoxView {
    pub beads: Vec<Bead>,
    pub lit: bool,
    /// The mirror image of its own position, while it is lit for that. It is then drawn flipped.
    pub flipped_for: Option<NodeId>,
    /// The theory is shown, and says that whoever must move here loses.
    pub losing: bool,
}

impl BoxView {
    /// The box as it lies between games.
    pub fn at_rest(words: Words, machine: &Machine, owner: NodeId) -> Self {
        let shows_count = matches!(machine.rule(), Rule::Reward(_));
        let bead = |(choice, &count)| {
            let (label, ink) = (words.bead_label(machine.graph(), owner, choice), Ink::numbered(choice));
            Bead { label, ink, count, shows_count, drawn: false, changed: false, judgement: None }
        };
        Self {
            beads: machine.beads_at(owner).iter().enumerate().map(bead).collect(),
            lit: false,
            flipped_for: None,
            losing: false,
        }
    }

    pub fn in_scene(words: Words, scene: Scene, owner: NodeId, theory: Option<&Theory>) -> Self {
        let (graph, mut view) = (scene.graph(), Self::at_rest(words, scene.machine, owner));
        let lit = scene.lit().filter(|&id| graph[id].box_owner == owner);
        let drawn = scene.draws().into_iter().find(|ply| graph[ply.node].box_owner == owner).map(|ply| ply.choice);
        let is_lost = graph[owner].winner == Side::Human;
        (view.lit, view.flipped_for, view.losing) =
            (lit.is_some(), lit.filter(|&id| id != owner), theory.is_some() && is_lost);
        for ((choice, bead), number) in view.beads.iter_mut().enumerate().zip(graph[owner].beads()) {
            bead.drawn = drawn == Some(choice);
            bead.changed = scene.phase == Phase::Learned && scene.changes.iter().any(|change| change.bead == number);
            bead.judgement = theory.filter(|_| !is_lost).map(|theory| match graph.is_mistake(owner, choice) {
                false => Judgement::Good,
                true if theory.bad_in_reach[number] => Judgement::Bad,
                true => Judgement::BadOutOfReach,
            });
        }
        view
    }

    /// The beads with their moves, as they look from position `id`, which may be the mirror image.
    pub fn arrows(&self, graph: &Graph, id: NodeId) -> Vec<Arrow<'_>> {
        graph.move_names(id).iter().filter_map(|name| Move::from_name(name)).zip(&self.beads).collect()
    }

    /// `in_play` leaves room in front of a cup for the drawn coin.
    pub fn drawing(&self, rules: Rules, graph: &Graph, owner: NodeId, in_play: bool) -> Drawing {
        match rules {
            Rules::Cups(_) => figures::cup(&self.beads, in_play),
            Rules::Hexapawn(game) => {
                let shown = self.flipped_for.unwrap_or(owner);
                figures::matchbox(game, game.board(graph.position(shown)), &self.arrows(graph, shown), true)
            }
        }
    }
}

/// Cups from the fullest row down, and matchboxes by turn.
pub fn in_reading_order(rules: Rules, graph: &Graph) -> Vec<NodeId> {
    let boxes = graph.boxes(Side::Machine).iter().copied();
    let Rules::Hexapawn(_) = rules else { return boxes.rev().collect() };
    let last_turn = boxes.clone().filter_map(|id| graph[id].turn).max().unwrap_or(0);
    (1..=last_turn).flat_map(|turn| boxes.clone().filter(move |&id| graph[id].turn == Some(turn))).collect()
}

/// The first `most` boxes with their names. The fewer they are, the larger each is.
pub fn whole_machine(words: Words, machine: &Machine, most: usize) -> Drawing {
    let columns = match most {
        ..=10 => 5,
        11..=21 => 7,
        _ => 10,
    };
    let (rules, graph) = (words.setup.rules, machine.graph());
    let mut sheet = Drawing::new(columns as f32 * 100.0, 0.0);
    for (i, owner) in in_reading_order(rules, graph).into_iter().take(most).enumerate() {
        let picture = BoxView::at_rest(words, machine, owner).drawing(rules, graph, owner, false);
        let scale = 88.0 / picture.width;
        let row_height = picture.height * scale + 36.0;
        let (x, y) = ((i % columns) as f32 * 100.0, (i / columns) as f32 * row_height);
        sheet.text((x + 50.0, y + 12.0), &words.box_label(graph, owner), Font::new(13.0).bold(), Ink::Text);
        sheet.place(picture, (x + 6.0, y + 26.0), scale);
        sheet.height = y + row_height;
    }
    sheet
}
