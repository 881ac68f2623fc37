use nimlab_core::nimbers::calculator::evaluate;
use nimlab_core::nimbers::heap_game::Input;
use nimlab_core::nimbers::{Part, Playground};
use serde_json::{Value, json};

use super::{calculator, grundy};
use crate::text::Text;

/// The Nimbers screen's fields of the `nimlab:state` message.
pub fn message(playground: &Playground, t: &Text) -> Value {
    let Playground { part, expression, study, .. } = playground;
    let error = match part {
        Part::Calculator => calculator::problem(expression, t),
        Part::Games => [Input::Game, Input::LastHeap].into_iter().find_map(|input| grundy::problem(study, input, t)),
        _ => None,
    };
    json!({
        "busy": study.is_busy(),
        "error": error,
        "value": evaluate(expression).ok().map(|value| value.0.to_string()),
        "values": Value::Array(study.values().into_iter().map(Value::from).collect()),
        "preperiod": study.period().map(|period| period.start),
        "period": study.period().map(|period| period.length),
    })
}
