//! Heaps and the score as HTML. With up to 270 pieces, one string a heap is lighter than a view a piece.

use std::fmt::{self, Write};

use super::Names;
use super::board::{Heap, Piece};
use crate::activity::link::Named;
use crate::activity::play::{Player, Series};
use crate::report::drawing::{Ink, Style};
use crate::report::figures::pawn;
use crate::report::markup::escape;
use crate::text::Text;

/// A piece that can be taken is a button, with its move's amount as `data-amount`.
pub fn heap_html(index: usize, heap: &Heap, t: &Text) -> String {
    let mut html = format!(
        r#"<span class="play-label" aria-hidden="true"><small>{}</small> <b>{}</b></span><div class="play-pieces" role="group" aria-label="{}">"#,
        escape(&t.solver.heap(index + 1)),
        heap.size,
        escape(&t.play.heap_name(index + 1, heap.size)),
    );
    let picture = pawn(Style::fill(Ink::Piece).outlined(Ink::Outline, 3.0)).to_svg();
    let least = heap.pieces.iter().rev().find_map(|piece| piece.take);
    for piece in &heap.pieces {
        let tag = if piece.take.is_some() { "button" } else { "span" };
        let _ = write!(html, "<{tag}");
        let _ = write_attributes(&mut html, piece, piece.take == least, t);
        let _ = write!(html, ">{picture}</{tag}>");
    }
    html + "</div>"
}

fn write_attributes(html: &mut String, piece: &Piece, is_tab_stop: bool, t: &Text) -> fmt::Result {
    let mut marks = vec![(piece.is_gone, " gone"), (piece.is_hinted, " hinted")];
    if let Some((group, place)) = piece.group {
        marks.extend([(place == 0, " first"), (place + 1 == group.size, " last"), (group.unpaired, " unpaired")]);
        write!(html, r#" data-group="{}""#, group.size)?;
    }
    if let Some(player) = piece.just_taken_by {
        write!(html, r#" data-player="{}""#, player.name())?;
    }
    if let Some(take) = piece.take {
        let (name, tab) = (escape(&t.play.take_name(take.amount, take.heap + 1)), if is_tab_stop { 0 } else { -1 });
        write!(html, r#" type="button" data-amount="{}" aria-label="{name}" tabindex="{tab}""#, take.amount)?;
    }
    html.push_str(r#" class="play-piece"#);
    marks.iter().filter(|(applies, _)| *applies).for_each(|(_, class)| html.push_str(class));
    html.write_char('"')
}

/// Each side's name and wins. The side to move is the current one.
pub fn score_html(series: &Series, t: &'static Text) -> String {
    let mut html = String::new();
    for player in [Player::One, Player::Two] {
        let is_to_move = series.game().to_move() == player && series.game().winner().is_none();
        let (side, name, wins) = (player.name(), escape(&Names::of(series, t).name(player)), series.wins(player));
        let _ = write!(html, r#"<span data-player="{side}" aria-current="{is_to_move}">{name}: <b>{wins}</b></span> "#);
    }
    html
}
