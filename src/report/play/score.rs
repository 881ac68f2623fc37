use std::fmt::Write;

use super::Names;
use crate::report::markup::escape;
use crate::text::Text;
use nimlab_core::links::Named;
use nimlab_core::play::{Player, Series};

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
