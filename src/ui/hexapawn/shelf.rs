//! The matchboxes: all at once where they fit, and otherwise a page at a time.

use leptos::prelude::*;

use crate::boards::hexapawn::figure::numbered;
use crate::machine::ShownBox;
use crate::machine::Theory;
use crate::machine::in_reading_order;
use crate::ui::machine::Controls;
use crate::ui::schedule;
use crate::ui::view::{View, effect, group, html, live, memo, when};
use crate::ui::widgets::{button, choice, picture};
use nimlab_core::games::NodeId;

const MOST_AT_ONCE: usize = 20;
const PAGE: usize = 12;
/// From this many boxes on, the count makes a point of its own.
const VERY_MANY: usize = 1_000;

/// A turn, and its boxes.
type Row = (u8, Vec<NodeId>);

pub fn shelf(controls: Controls, theory: Memo<Option<Theory>>) -> View {
    let words = controls.words;
    let rows: Vec<Row> = controls.with_scene(|scene| {
        let turn = |id: NodeId| scene.graph()[id].turn.unwrap_or(0);
        let boxes = in_reading_order(words.setup.rules, scene.graph());
        boxes.chunk_by(|&a, &b| turn(a) == turn(b)).map(|row| (turn(row[0]), row.to_vec())).collect()
    });
    if rows.iter().map(|(_, boxes)| boxes.len()).sum::<usize>() > MOST_AT_ONCE {
        return pages(controls, theory, rows);
    }
    let row = |(turn, boxes): Row| {
        group().child(html::h3().text(words.t.machine.turn(turn))).child(matchboxes(controls, theory, &boxes))
    };
    html::div().class("shelf").children(rows.into_iter().map(row))
}

fn pages(controls: Controls, theory: Memo<Option<Theory>>, rows: Vec<Row>) -> View {
    let t = controls.words.t;
    let count: usize = rows.iter().map(|(_, boxes)| boxes.len()).sum();
    let turns: Vec<String> = rows.iter().map(|(turn, _)| turn.to_string()).collect();
    let turns: Vec<(usize, &str)> = turns.iter().map(String::as_str).enumerate().collect();
    let rows = StoredValue::new(rows);

    // The row and the page within it, which follow the box in use.
    let open = RwSignal::new((0, 0));
    let lit = lit_box(controls);
    effect(move || {
        let find = |lit| {
            rows.read_value()
                .iter()
                .enumerate()
                .find_map(|(row, (_, boxes))| Some((row, boxes.iter().position(|&id| id == lit)? / PAGE)))
        };
        if let Some(place) = lit.get().and_then(find) {
            // A page takes longer to draw than the move.
            schedule::after_frame(move || {
                if open.try_get_untracked().is_some_and(|shown| shown != place) {
                    open.set(place);
                }
            });
        }
    });
    let in_row = move || rows.read_value()[open.get().0].1.len();
    let range = move || open.get().1 * PAGE..in_row().min((open.get().1 + 1) * PAGE);
    let page = move || {
        let boxes = rows.read_value()[open.get().0].1[range()].to_vec();
        untrack(|| matchboxes(controls, theory, &boxes))
    };
    let earlier = button("‹", move || open.write().1 -= 1).named(t.machine.previous_page());
    let later = button("›", move || open.write().1 += 1).named(t.machine.next_page());
    let place = move || t.machine.page_of(range().start + 1, range().end, in_row());
    let pager = html::div()
        .class("pager")
        .child(choice(t.machine.turn_label(), &turns, move || open.get().0, move |row| open.set((row, 0))))
        .child(earlier.disabled(move || range().start == 0))
        .child(html::span().text(place))
        .child(later.disabled(move || range().end == in_row()));
    group()
        .child(pager)
        .child(html::div().class("shelf paged").child(live(page)))
        .child((count >= VERY_MANY).then(|| html::p().class("theory-legend").text(t.machine.scaling(count))))
}

fn lit_box(controls: Controls) -> Memo<Option<NodeId>> {
    memo(move || controls.with_scene(|scene| scene.lit().map(|id| scene.graph()[id].box_owner)))
}

/// A copy of the lit box, for screens so narrow that the shelf is out of sight.
pub fn box_in_use(controls: Controls, theory: Memo<Option<Theory>>) -> View {
    let lit = lit_box(controls);
    let copy = move || lit.get().map(|owner| untrack(|| matchbox(controls, theory, owner)));
    html::div().class("box-in-use").attr("aria-hidden", "true").child(live(copy))
}

fn matchboxes(controls: Controls, theory: Memo<Option<Theory>>, boxes: &[NodeId]) -> View {
    html::div().class("matchboxes").children(boxes.iter().map(|&owner| matchbox(controls, theory, owner)))
}

fn matchbox(controls: Controls, theory: Memo<Option<Theory>>, owner: NodeId) -> View {
    let (words, t) = (controls.words, controls.words.t.machine);
    let graph = controls.with_scene(|scene| scene.machine.graph().clone());
    let number = words.box_number(&graph, owner);
    let view =
        memo(move || controls.with_scene(|scene| ShownBox::in_scene(words, scene, owner, theory.read().as_ref())));
    let name = {
        let graph = graph.clone();
        move || view.read().spoken(words, &graph, owner)
    };
    let drawing = move || {
        numbered(crate::boards::draw_box(words.setup.rules, &graph, owner, &view.read(), true), &number).to_svg()
    };
    let losing = move || html::p().attr("aria-hidden", "true").child(html::span().class("losing").text(t.losing()));
    html::div()
        .class("matchbox")
        .class_if("lit", move || view.read().lit)
        .class_if("flipped", move || view.read().flipped_for.is_some())
        .child(when(move || view.read().losing, losing))
        .child(picture(drawing).role("img", name))
}
