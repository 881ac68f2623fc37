//! Nimlab's mathematics, games, learning and formats, with no browser and no sentence in them.
//!
//! This crate is internal to the app: any release may change its items.
//!
//! | Module | What it holds |
//! | --- | --- |
//! | [`theory`] | Nimbers, Grundy values and the Nim solver |
//! | [`games`] | The games that a machine can learn, and their solved graphs |
//! | [`learning`] | The bead machine, its rules, trainers, proofs and experiments |
//! | [`links`] | Links and their typed settings |
//! | [`store`] | Keeping work in the browser |
//! | [`training`] | One machine's session: steps, undo and its saved form |
//! | [`lessons`] | The lessons' steps and slides, and a pair's progress |
//! | [`classroom`] | Class codes, the class list and merging |
//! | [`lab`], [`learners`], [`words`], [`play`], [`solver`], [`nimbers`], [`print`](mod@print) | The models of the screens with those names |

/// The text of a file in `tests/samples`, which a release wrote.
#[cfg(test)]
macro_rules! released_sample {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/samples/", $name))
    };
}

pub mod classroom;
pub mod games;
pub mod lab;
pub mod learners;
pub mod learning;
pub mod lessons;
pub mod links;
pub mod nimbers;
pub mod play;
pub mod print;
pub mod solver;
pub mod store;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
pub mod theory;
pub mod training;
mod typed;
pub mod words;
