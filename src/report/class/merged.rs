//! The class's machine, with how many teams found each bead.

use std::fmt::Write;

use super::by_game;
use crate::machine::ShownBox;
use crate::machine::Verdict;
use crate::machine::Words;
use crate::machine::in_reading_order;
use crate::report::markup::escape;
use nimlab_core::classroom::{Merge, Merging};
use nimlab_core::games::NodeId;
use nimlab_core::learning::Machine;

/// Of a machine with more boxes, only those that the merge changed are shown, and no more than this.
const MOST_BOXES: usize = 60;

pub(super) fn narration(Merging { merge, is_judged, .. }: &Merging, words: Words) -> String {
    let t = words.t.class;
    if *is_judged {
        let alone = match merge.perfect_alone() {
            0 => t.none_alone().to_owned(),
            teams => t.some_alone(teams),
        };
        return format!("{} {alone}", Verdict::of(&merge.machine).sentence(words));
    }
    let (removed, most) = (merge.removed.len(), merge.most_removed_alone());
    by_game(words, t.merged_coins(removed, most), t.merged_beads(removed, most))
}

/// HTML for the boxes as far as the merge has been shown, and a key to them.
pub fn merged_boxes(merging: &Merging, words: Words) -> String {
    let (merge, t) = (&merging.merge, words.t.class);
    let machine = merge.machine_after(merging.shown);
    let graph = machine.graph();
    let latest = merge.removed[..merging.shown].last().copied().filter(|_| merging.is_under_way());

    let mut boxes = in_reading_order(merge.setup.rules, graph);
    let all = boxes.len();
    if all > MOST_BOXES {
        boxes.retain(|&id| merge.machine.beads_at(id).contains(&0));
        boxes.truncate(MOST_BOXES);
    }
    let mut html = format!(r#"<div class="class-boxes {}">"#, by_game(words, "class-cups", "class-matchboxes"));
    for &id in &boxes {
        write_box(&mut html, words, merge, &machine, id, latest);
    }
    let notes = [
        Some(by_game(words, t.key_coins(), t.key_beads()).to_owned()),
        (!merge.spared.is_empty()).then(|| by_game(words, t.spared_coin(), t.spared_bead()).to_owned()),
        (boxes.len() < all).then(|| t.some_boxes(boxes.len(), all)),
    ];
    let notes: Vec<String> = notes.into_iter().flatten().collect();
    html + &format!(r#"</div><p class="muted">{}</p>"#, escape(&notes.join(" ")))
}

fn write_box(html: &mut String, words: Words, merge: &Merge, machine: &Machine, id: NodeId, latest: Option<usize>) {
    let (graph, t) = (machine.graph(), words.t.class);
    let view = ShownBox::at_rest(words, machine, id);
    let mut spoken = view.spoken(words, graph, id);
    let mut finds = String::new();
    for (bead, number) in view.beads.iter().zip(graph[id].beads()).filter(|&(_, number)| merge.found_by[number] > 0) {
        let teams = merge.found_by[number];
        let state = match bead.count {
            _ if merge.spared.contains(&number) => "spared",
            0 => "out",
            _ => "waiting",
        };
        let _ = write!(spoken, ". {}", t.found_by(&bead.label, teams));
        let (token, teams) =
            (bead.token().drawing().to_svg(), by_game(words, t.team_count(teams), format!("×{teams}")));
        let _ = write!(finds, r#"<span class="{state}"><span class="picture">{token}</span>{teams}</span>"#);
    }
    let _ = write!(
        html,
        r#"<div class="class-box {}" role="img" aria-label="{}"><b>{}</b><span class="picture">{}</span><p>{finds}</p></div>"#,
        if latest.is_some_and(|bead| graph[id].beads().contains(&bead)) { "lit" } else { "" },
        escape(&spoken),
        escape(&words.box_label(graph, id)),
        crate::boards::draw_box(merge.setup.rules, graph, id, &view, false).to_svg(),
    );
}
