use nimlab_core::links::Named;
use nimlab_core::play::{Player, Series};
use serde_json::{Value, json};

/// Play Nim's fields of the `nimlab:state` message.
pub fn message(series: &Series) -> Value {
    let game = series.game();
    let rows: Vec<String> = (0..game.start().len()).map(|row| game.row_text(row)).collect();
    json!({
        "position": rows.join(","),
        "toMove": game.winner().is_none().then(|| game.to_move().name()),
        "winner": game.winner().map(Player::name),
        "score": {"human": series.wins(Player::One), "machine": series.wins(Player::Two)},
    })
}
