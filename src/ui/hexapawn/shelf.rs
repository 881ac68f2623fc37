//! The matchboxes: all at once where they fit, and otherwise a page at a time.

use leptos::prelude::*;

use crate::games::NodeId;
use crate::report::training::{BoxView, Theory, in_reading_order};
use crate::ui::machine::Controls;
use crate::ui::widgets::{Button, Picture, choice, classes};

const PAGE: usize = 20;
/// From this many boxes on, the count makes a point of its own.
const VERY_MANY: usize = 1_000;

/// A turn, and its boxes.
type Row = (u8, Vec<NodeId>);

#[component]
pub fn Shelf(controls: Controls) -> impl IntoView {
    let (words, theory) = (controls.words, controls.theory());
    let rows: Vec<Row> = controls.with_scene(|scene| {
        let turn = |id: NodeId| scene.graph()[id].turn.unwrap_or(0);
        let boxes = in_reading_order(words.setup.rules, scene.graph());
        boxes.chunk_by(|&a, &b| turn(a) == turn(b)).map(|row| (turn(row[0]), row.to_vec())).collect()
    });
    if rows.iter().map(|(_, boxes)| boxes.len()).sum::<usize>() > PAGE {
        return pages(controls, theory, rows);
    }
    let row =
        |(turn, boxes): Row| view! { <h3>{words.t.machine.turn(turn)}</h3> {matchboxes(controls, theory, &boxes)} };
    view! { <div class="shelf">{rows.into_iter().map(row).collect_view()}</div> }.into_any()
}

fn pages(controls: Controls, theory: Memo<Option<Theory>>, rows: Vec<Row>) -> AnyView {
    let t = controls.words.t;
    let count: usize = rows.iter().map(|(_, boxes)| boxes.len()).sum();
    let turns: Vec<String> = rows.iter().map(|(turn, _)| turn.to_string()).collect();
    let turns: Vec<(usize, &str)> = turns.iter().map(String::as_str).enumerate().collect();
    let rows = StoredValue::new(rows);

    // The row and the page within it, which follow the box in use.
    let open = RwSignal::new((0, 0));
    let lit = Memo::new(move |_| controls.with_scene(|scene| scene.lit().map(|id| scene.graph()[id].box_owner)));
    Effect::new(move || {
        let find = |lit| {
            rows.read_value()
                .iter()
                .enumerate()
                .find_map(|(row, (_, boxes))| Some((row, boxes.iter().position(|&id| id == lit)? / PAGE)))
        };
        if let Some(place) = lit.get().and_then(find).filter(|&place| place != open.get_untracked()) {
            open.set(place);
        }
    });
    let in_row = move || rows.read_value()[open.get().0].1.len();
    let range = move || open.get().1 * PAGE..in_row().min((open.get().1 + 1) * PAGE);
    let page = move || {
        let boxes = rows.read_value()[open.get().0].1[range()].to_vec();
        untrack(|| matchboxes(controls, theory, &boxes))
    };
    view! {
        <div class="pager">
            {choice(t.machine.turn_label(), &turns, move || open.get().0, move |row| open.set((row, 0)))}
            <Button label="‹" name=t.machine.previous_page() disabled=Signal::derive(move || range().start == 0) on_press=move || open.write().1 -= 1 />
            <span>{move || t.machine.page_of(range().start + 1, range().end, t.number(in_row() as u64))}</span>
            <Button label="›" name=t.machine.next_page() disabled=Signal::derive(move || range().end == in_row()) on_press=move || open.write().1 += 1 />
        </div>
        <div class="shelf paged">{page}</div>
        {(count >= VERY_MANY).then(|| view! { <p class="theory-legend">{t.machine.scaling(t.number(count as u64))}</p> })}
    }
    .into_any()
}

fn matchboxes(controls: Controls, theory: Memo<Option<Theory>>, boxes: &[NodeId]) -> AnyView {
    let boxes = boxes.iter().map(|&owner| view! { <Matchbox controls theory owner /> }).collect_view();
    view! { <div class="matchboxes">{boxes}</div> }.into_any()
}

#[component]
fn Matchbox(controls: Controls, theory: Memo<Option<Theory>>, owner: NodeId) -> impl IntoView {
    let (words, t) = (controls.words, controls.words.t.machine);
    let graph = controls.with_scene(|scene| scene.machine.graph().clone());
    let number = words.box_number(&graph, owner);
    let view =
        Memo::new(move |_| controls.with_scene(|scene| BoxView::in_scene(words, scene, owner, theory.read().as_ref())));
    let name = Signal::derive({
        let graph = graph.clone();
        move || words.spoken_box(&graph, owner, &view.read())
    });
    let drawing = Signal::derive(move || view.read().drawing(words.setup.rules, &graph, owner, true));
    let tag = move || match &*view.read() {
        BoxView { mirrored: true, .. } => Some(view! { <span class="mirrored">{t.mirrored()}</span> }),
        BoxView { losing: true, .. } => Some(view! { <span class="losing">{t.losing()}</span> }),
        _ => None,
    };
    view! {
        <div class=move || classes(&[("matchbox", true), ("lit", view.read().lit)])>
            <p aria-hidden="true">{number} {tag}</p>
            <Picture name drawing />
        </div>
    }
}
