//! Rows of numbers, each with a note on where it comes from.

use leptos::prelude::*;
use nimlab_core::nimbers::construction::{NIMBERS_TO_BUILD, Origin, construction};
use nimlab_core::nimbers::heap_game::{Reached, Study};
use nimlab_core::solver::comma_list;
use nimlab_core::theory::{Nimber, mex};

use crate::text::Text;

/// A heap may reach thousands of values. Those around the mex are the ones that matter.
const MOST_REACHED_TILES: usize = 12;

/// A sentence, and the row of tiles that it speaks of.
#[derive(Clone, Default, PartialEq)]
pub struct Exhibit {
    pub sentence: String,
    tiles: Vec<Tile>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Tile {
    /// One of `new`, `used` and `empty`, or none.
    class: &'static str,
    number: String,
    note: String,
}

impl Exhibit {
    fn add(&mut self, class: &'static str, number: &str, note: &str) {
        self.tiles.push(Tile { class, number: number.to_owned(), note: note.to_owned() });
    }
}

#[component]
pub fn Tiles(exhibit: Memo<Exhibit>) -> impl IntoView {
    view! {
        <ol class="nimbers-tiles">
            <For each=move || exhibit.get().tiles.into_iter().enumerate() key=Clone::clone let((_, tile))>
                <li class=tile.class>
                    <b>{tile.number}</b>
                    " "
                    <small>{tile.note}</small>
                </li>
            </For>
        </ol>
    }
}

pub fn mex_sentence(members: &[u128], t: &Text) -> String {
    t.nimbers.mex_is(format!("{{{}}}", comma_list(members, ", ")), mex(members))
}

/// The first `count` nimbers, and how the last of them was made.
pub fn built(count: usize, text: &Text) -> Exhibit {
    let (t, steps) = (text.nimbers, construction(count));
    let mut exhibit = Exhibit::default();
    let last = steps.last().copied();
    for &(nimber, origin) in &steps {
        let class = match last {
            Some((newest, _)) if newest == nimber => "new",
            Some((_, Origin::Sum(a, b))) if nimber != a && nimber != b => "",
            _ => "used",
        };
        let note = if let Origin::Sum(a, b) = origin { format!("{} ⊕ {}", a.0, b.0) } else { "mex".to_owned() };
        exhibit.add(class, &nimber.0.to_string(), &note);
    }
    (count..NIMBERS_TO_BUILD).for_each(|_| exhibit.add("empty", "?", ""));
    exhibit.sentence = match last {
        None => t.build_nothing().to_owned(),
        Some((Nimber(0), _)) => t.build_zero().to_owned(),
        Some((nimber, Origin::Mex)) => t.build_mex(nimber.0),
        Some((nimber, Origin::Sum(a, b))) if count == NIMBERS_TO_BUILD => t.build_last(a.0, b.0, nimber.0),
        Some((nimber, Origin::Sum(a, b))) => t.build_sum(a.0, b.0, nimber.0),
    };
    exhibit
}

/// The mex behind the chosen heap's value.
pub fn reached(study: &Study, text: &Text) -> Option<Exhibit> {
    let (t, heap) = (text.nimbers, study.chosen_heap()?);
    let reached = study.reached_from(heap)?;
    let value = usize::from(*study.values().get(heap)?);
    let mut exhibit = Exhibit::default();
    let add = |exhibit: &mut Exhibit, &Reached { value, heaps: (larger, smaller) }: &Reached| {
        let left = if smaller == 0 { larger.to_string() } else { format!("{larger} + {smaller}") };
        exhibit.add("used", &value.to_string(), &t.leave(left));
    };
    let (below, above) = reached.split_at_checked(value)?;
    let below = &below[value.saturating_sub(MOST_REACHED_TILES * 2 / 3)..];
    below.iter().for_each(|tile| add(&mut exhibit, tile));
    exhibit.add("new", &value.to_string(), "mex");
    above.iter().take(MOST_REACHED_TILES - below.len()).for_each(|tile| add(&mut exhibit, tile));
    exhibit.sentence = match value {
        _ if reached.is_empty() => t.worth_nothing_stuck(heap),
        0 => t.worth_nothing(heap),
        _ => t.worth(heap, value),
    };
    Some(exhibit)
}
