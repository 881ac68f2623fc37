//! Nim with a cup behind each piece.

pub mod figure;
mod table;

pub use table::CupsTable;
