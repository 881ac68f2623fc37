//! Nimlab: watch a machine of cups and coins learn to win, then meet the mathematics that proves
//! it perfect.
//!
//! Imports point one way, down this list:
//!
//! | Module | What it holds |
//! | --- | --- |
//! | `ui` | The app shell, shared widgets and a folder for each screen |
//! | `report` | Results as data: tables, drawings, CSV and PDF |
//! | `activity` | What a user is doing: steps, undo, links, saves and class codes |
//! | `learning` | The bead machine, its rules, trainers, proofs and experiments |
//! | `games` | The `Game` trait, the games and their position graph |
//! | `theory` | Nimbers, Grundy values and the Nim solver |
//!
//! Beside them, `text` holds every sentence and `browser` every call to a browser API. Only `ui`
//! and `browser` know Leptos or web-sys, so the rest is tested natively.

mod platform;
mod report;
mod text;
mod ui;

/// Shows the app in the page's body. It needs a browser.
pub fn start() {
    platform::page::announce_panics();
    leptos::mount::mount_to_body(|| ui::shell().into_leptos());
}
