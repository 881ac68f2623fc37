use nimlab_core::links::Named;
use nimlab_core::play::{Player, Series};
use nimlab_core::solver::comma_list;
use serde_json::{Value, json};

/// Play Nim's fields of the `nimlab:state` message.
pub fn message(series: &Series) -> Value {
    let game = series.game();
    json!({
        "position": comma_list(&game.heaps(), ","),
        "toMove": game.winner().is_none().then(|| game.to_move().name()),
        "winner": game.winner().map(Player::name),
        "score": {"human": series.wins(Player::One), "machine": series.wins(Player::Two)},
    })
}
