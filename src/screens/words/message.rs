use nimlab_core::words::{Cup, Writer};
use serde_json::{Map, Value, json};

use crate::platform::frame;

/// The fields of the `nimlab:state` message. A host page learns nothing of a text that a pupil has typed.
pub fn message(writer: &Writer) -> Value {
    let is_public = writer.notes().text.is_none() || !frame::is_framed();
    let cup = |cup: &Cup| (cup.name.clone(), cup.coins.iter().map(|coin| (coin.name.clone(), coin.count)).collect());
    json!({
        "busy": writer.is_writing(),
        "cups": is_public.then(|| writer.cups().0.iter().map(cup).collect::<Map<String, Value>>()),
        "sentence": writer.draft().filter(|_| is_public).map(|_| writer.sentence().to_string()),
        "isNew": writer.is_new(),
    })
}
