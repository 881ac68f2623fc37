//! The sheets of Hexapawn.

use nimlab_core::games::hexapawn::Square;
use nimlab_core::games::{Game, Hexapawn, NodeId, Side};
use nimlab_core::learning::Rule;

use super::cut_outs;
use super::exercise::Task;
use super::part::{Part, WIDTH, figure, group, paragraph, rules_page};
use super::source::Source;
use crate::boards::draw_box;
use crate::boards::hexapawn::figure::{pawn_style, square_ink};
use crate::components::pawn::pawn;
use crate::export::drawing::{Drawing, Font, Ink, Style};
use crate::machine::{Judgement, ShownBox, in_reading_order};
use crate::text::Text;

const DIAGRAMS_IN_A_ROW: usize = 4;
const ROWS_ON_A_PAGE: usize = 3;
/// Enough for every board but 4×4.
const MOST_DIAGRAMS: usize = 400;
const DIAGRAMS_TO_JUDGE: usize = 8;

fn box_count(source: Source) -> usize {
    source.machine.graph().boxes(Side::Machine).len()
}

fn is_counted(source: Source) -> bool {
    matches!(source.machine.rule(), Rule::Reward(_))
}

pub fn rules(source: Source, game: Hexapawn) -> Vec<Part> {
    let p = source.words.t.print;
    let boxes = box_count(source);
    let (chooser, draw) = if is_counted(source) {
        (p.need_boxes(boxes), p.draw_bead())
    } else {
        (p.need_bag().to_owned(), p.draw_letter())
    };
    let materials = p.hexapawn_materials(game.files, chooser);
    let rules = p.hexapawn_rules(if game.mirror { p.mirror_note() } else { "" }, draw, source.words.learning_rule());
    rules_page(materials, p.choking(), rules)
}

pub fn board(game: Hexapawn, t: &Text) -> Vec<Part> {
    const MARGIN: f32 = 9.0;
    let side = ((WIDTH - 2.0 * MARGIN) / f32::from(game.files)).min(200.0 / f32::from(game.ranks));
    let (width, height) = (side * f32::from(game.files), side * f32::from(game.ranks));
    let (left, font) = ((WIDTH - width) / 2.0, Font::new(6.0).bold());
    let mut drawing = Drawing::new(WIDTH, height + 3.0 * MARGIN);
    for square @ Square { file, rank } in game.squares() {
        let (x, y) = (left + f32::from(file) * side, MARGIN + f32::from(game.ranks - 1 - rank) * side);
        drawing.rect((x, y), (side, side), Style::fill(square_ink(square)).outlined(Ink::Text, 0.4));
        if game.start().0.pawn(square).is_some() {
            drawing.place(
                pawn(Style::fill(square_ink(square)).outlined(Ink::Faded, 1.0)),
                (x + side / 4.0, y + side / 4.0),
                side / 200.0,
            );
        }
        let [file_name, rank_name] = square.letters().map(String::from);
        if rank == 0 {
            drawing.text((x + side / 2.0, y + side + 5.0), &file_name, font, Ink::Text);
        }
        if file == 0 {
            drawing.text((x - 5.0, y + side / 2.0), &rank_name, font, Ink::Text);
        }
    }
    drawing.text((WIDTH / 2.0, 3.5), t.print.machine_side(), font, Ink::Muted);
    drawing.text((WIDTH / 2.0, height + 2.6 * MARGIN), t.print.human_side(), font, Ink::Muted);
    vec![figure(drawing, WIDTH, t.print.board())]
}

/// The pawns, and a letter for each arrow of the fullest diagram, to draw from a bag.
pub fn cut_outs(source: Source, game: Hexapawn) -> Vec<Vec<Part>> {
    let (p, graph) = (source.words.t.print, source.machine.graph());
    let sides = [Side::Human, Side::Machine].into_iter();
    let mut tiles: Vec<Drawing> =
        sides.flat_map(|side| (0..game.files).map(move |_| pawn(pawn_style(side, 2.5)))).collect();
    if let Some(&fullest) = graph.boxes(Side::Machine).iter().max_by_key(|&&id| graph[id].move_count) {
        tiles.extend(ShownBox::at_rest(source.words, source.machine, fullest).beads.iter().map(cut_outs::coin));
    }
    cut_outs::pages(&tiles, p.cut(), p.pawns())
}

/// Each turn starts a new row.
pub fn diagrams(source: Source) -> Vec<Vec<Part>> {
    let (t, graph) = (source.words.t, source.machine.graph());
    if box_count(source) > MOST_DIAGRAMS {
        let pages = box_count(source).div_ceil(DIAGRAMS_IN_A_ROW * ROWS_ON_A_PAGE);
        return vec![vec![paragraph("sheet-warning", t.print.too_many_diagrams(box_count(source), pages))]];
    }
    let boxes = in_reading_order(source.words.setup.rules, graph);
    let by_turn = boxes.chunk_by(|&a, &b| graph[a].turn == graph[b].turn);
    let rows: Vec<Part> = by_turn
        .flat_map(|turn| turn.chunks(DIAGRAMS_IN_A_ROW))
        .map(|row| diagram_row(source, row, 64.0, false))
        .collect();
    rows.chunks(ROWS_ON_A_PAGE).map(|rows| [&[paragraph("", t.print.diagrams_note())], rows].concat()).collect()
}

fn diagram_row(source: Source, boxes: &[NodeId], most_height: f32, is_judged: bool) -> Part {
    let (words, graph) = (source.words, source.machine.graph());
    let diagram = |&id: &NodeId| {
        let mut view = ShownBox::at_rest(words, source.machine, id);
        for (choice, bead) in view.beads.iter_mut().enumerate() {
            bead.judgement = (is_judged && !graph.is_mistake(id, choice)).then_some(Judgement::Good);
        }
        let drawing = draw_box(words.setup.rules, graph, id, &view, false);
        let width = (most_height * drawing.width / drawing.height).min(43.0);
        let caption =
            format!("**{}** · {}", words.t.machine.turn(graph[id].turn.unwrap_or(0)), words.box_label(graph, id));
        group("", [paragraph("", caption), figure(drawing, width, view.spoken(words, graph, id))])
    };
    group("sheet-diagrams", boxes.iter().map(diagram))
}

/// Boxes with both good and bad beads, from near the end of the game, where a child can see why.
fn boxes_to_judge(source: Source) -> Vec<NodeId> {
    let graph = source.machine.graph();
    let has_bad_bead = |&id: &NodeId| (0..graph[id].move_count).any(|choice| graph.is_mistake(id, choice));
    let latest_first = in_reading_order(source.words.setup.rules, graph).into_iter().rev();
    let mut boxes: Vec<NodeId> = latest_first.filter(has_bad_bead).take(3 * DIAGRAMS_TO_JUDGE).collect();
    let mut dice = source.seed.dice(1);
    while boxes.len() > DIAGRAMS_TO_JUDGE {
        boxes.remove(dice.index(boxes.len()));
    }
    boxes
}

pub fn tasks(source: Source, is_key: bool) -> Vec<Task> {
    let p = source.words.t.print;
    let material =
        boxes_to_judge(source).chunks(DIAGRAMS_IN_A_ROW).map(|row| diagram_row(source, row, 52.0, is_key)).collect();
    let starter = if source.machine.graph().machine_can_force_win() { p.go_second() } else { p.go_first() };
    vec![
        Task { material, ..Task::written(p.ask_arrows(), "") },
        Task::written(p.ask_pawn_starter(), starter),
        Task::written(p.ask_understanding(), p.understanding()),
        Task::written(p.ask_chess(box_count(source)), p.chess()),
    ]
}
