//! The matchboxes: all at once where they fit, and otherwise a page at a time.

use leptos::either::Either;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nimlab_core::games::{Hexapawn, NodeId};

use super::figure;
use crate::components::{Button, Choice, Keyed, LiveText, Picture};
use crate::machine::{Controls, ShownBox, Theory, in_reading_order};
use crate::platform::schedule;

const MOST_AT_ONCE: usize = 20;
const PAGE: usize = 12;
/// From this many boxes on, the count makes a point of its own.
const VERY_MANY: usize = 1_000;

/// A turn, and its boxes.
type Row = (u8, Vec<NodeId>);

/// What every matchbox is drawn from.
#[derive(Clone, Copy)]
pub struct Matchboxes {
    controls: Controls,
    game: Hexapawn,
    pub theory: Memo<Option<Theory>>,
    lit: Memo<Option<NodeId>>,
}

impl Matchboxes {
    pub fn new(controls: Controls, game: Hexapawn) -> Self {
        let lit = Memo::new(move |_| controls.with_scene(|scene| scene.lit().map(|id| scene.graph()[id].box_owner)));
        Self { controls, game, theory: controls.theory(), lit }
    }
}

#[component]
pub fn Shelf(boxes: Matchboxes) -> impl IntoView {
    let words = boxes.controls.words;
    let rows: Vec<Row> = boxes.controls.with_scene(|scene| {
        let turn = |id: NodeId| scene.graph()[id].turn.unwrap_or(0);
        let owners = in_reading_order(words.setup.rules, scene.graph());
        owners.chunk_by(|&a, &b| turn(a) == turn(b)).map(|row| (turn(row[0]), row.to_vec())).collect()
    });
    let count = rows.iter().map(|(_, owners)| owners.len()).sum();
    if count > MOST_AT_ONCE {
        return Either::Left(view! { <Pages boxes rows count /> });
    }
    let row = move |(turn, owners): Row| {
        view! {
            <h3>{words.t.machine.turn(turn)}</h3>
            <div class="matchboxes">
                {owners.into_iter().map(|owner| view! { <Matchbox boxes owner /> }).collect_view()}
            </div>
        }
    };
    Either::Right(view! { <div class="shelf">{rows.into_iter().map(row).collect_view()}</div> })
}

#[component]
fn Pages(boxes: Matchboxes, rows: Vec<Row>, count: usize) -> impl IntoView {
    let t = boxes.controls.words.t.machine;
    let turns: Vec<(usize, String)> = rows.iter().map(|(turn, _)| turn.to_string()).enumerate().collect();
    let rows = StoredValue::new(rows);

    // The row and the page within it, which follow the box in use.
    let open = RwSignal::new((0, 0));
    let page_of = move |lit: NodeId| {
        let page = |(_, owners): &Row| owners.iter().position(|&id| id == lit).map(|place| place / PAGE);
        rows.read_value().iter().enumerate().find_map(|(index, row)| Some((index, page(row)?)))
    };
    Effect::new(move || {
        if let Some(page) = boxes.lit.get().and_then(page_of) {
            // A page takes longer to draw than the move.
            spawn_local(async move {
                schedule::frame_drawn().await;
                open.try_set(page);
            });
        }
    });
    let in_row = move || rows.read_value()[open.get().0].1.len();
    let range = move || open.get().1 * PAGE..in_row().min((open.get().1 + 1) * PAGE);
    let numbers = move || {
        let words = boxes.controls.words;
        let number = |place: usize| {
            let owner = rows.read_value()[open.get().0].1[place];
            untrack(|| boxes.controls.with_scene(|scene| words.box_number(scene.graph(), owner)))
        };
        t.page_of(number(range().start), number(range().end - 1), count)
    };
    view! {
        <div class="pager">
            <Choice
                label=t.turn_label()
                options=turns
                current=move || open.get().0
                on_choose=move |row| open.set((row, 0))
            />
            <Button
                repeats=true
                name=t.previous_page()
                disabled=move || range().start == 0
                on_press=move || open.write().1 -= 1
            >
                "‹"
            </Button>
            <LiveText text=numbers />
            <Button
                repeats=true
                name=t.next_page()
                disabled=move || range().end == in_row()
                on_press=move || open.write().1 += 1
            >
                "›"
            </Button>
        </div>
        <div class="shelf paged">
            <div class="matchboxes">
                <For each=move || rows.read_value()[open.get().0].1[range()].to_vec() key=|owner| *owner let:owner>
                    <Matchbox boxes owner />
                </For>
            </div>
        </div>
        {(count >= VERY_MANY).then(|| view! { <p class="theory-legend">{t.scaling(count)}</p> })}
    }
}

/// A copy of the lit box, for screens so narrow that the shelf is out of sight.
#[component]
pub fn BoxInUse(boxes: Matchboxes) -> impl IntoView {
    view! {
        <div class="box-in-use" aria-hidden="true">
            <Keyed key=move || boxes.lit.get() let:lit>
                {lit.map(|owner| view! { <Matchbox boxes owner /> })}
            </Keyed>
        </div>
    }
}

#[component]
fn Matchbox(boxes: Matchboxes, owner: NodeId) -> impl IntoView {
    let Matchboxes { controls, game, theory, .. } = boxes;
    let words = controls.words;
    let graph = StoredValue::new(controls.with_scene(|scene| scene.machine.graph().clone()));
    let number = words.box_number(&graph.read_value(), owner);
    let shown = Memo::new(move |_| {
        controls.with_scene(|scene| ShownBox::in_scene(words, scene, owner, theory.read().as_ref()))
    });
    let drawing = move || {
        let shown = shown.read();
        figure::numbered(figure::matchbox(game, &graph.read_value(), shown.shown_for(owner), &shown.beads), &number)
    };
    view! {
        <div
            class="matchbox"
            class:lit=move || shown.read().lit
            class:flipped=move || shown.read().flipped_for.is_some()
        >
            <Show when=move || shown.read().losing>
                <p aria-hidden="true">
                    <span class="losing">{words.t.machine.losing()}</span>
                </p>
            </Show>
            <Picture drawing name=move || shown.read().spoken(words, &graph.read_value(), owner) />
        </div>
    }
}
