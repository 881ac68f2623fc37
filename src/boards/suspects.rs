//! Teaching matchboxes by hand: the boxes of the lost game, to pick the bead that must go.

use leptos::prelude::*;
use nimlab_core::games::Ply;
use nimlab_core::training::{Action, Session};

use super::matchboxes::Matchboxes;
use crate::components::{Button, Picture};
use crate::context::use_visit;

/// Its children stand there at all other times.
#[component]
pub fn Suspects(boxes: Matchboxes, children: ChildrenFn) -> impl IntoView {
    let (visit, controls, words) = (use_visit(), boxes.controls, boxes.controls.words);
    let suspect = move |(place, Ply { node, choice }): (usize, Ply)| {
        let graph = boxes.graph.get_value();
        let (owner, t) = (graph[node].box_owner, words.t.machine);
        let blame = move || {
            controls.act(Action::Blame(node));
            if !controls.with_session(Session::awaits_blame) {
                visit.focus_main_button();
            }
        };
        let name = t.used_box(words.box_number(&graph, owner), words.bead_label(&graph, owner, choice));
        view! {
            <Button class="suspect" name on_press=blame>
                <b>{format!("{}.", place + 1)}</b>
                <Picture drawing=boxes.draw(owner, &boxes.as_played(owner)) />
            </Button>
        }
    };
    let suspects = move || {
        let draws =
            untrack(|| controls.with_scene(|scene| scene.draws()).into_iter().enumerate().map(suspect).collect_view());
        view! { <div class="suspects">{draws}</div> }
    };
    view! {
        <Show when=move || !controls.with_session(Session::awaits_blame) fallback=suspects>
            {children()}
        </Show>
    }
}
