//! Nim with a cup behind each piece.

pub mod figure;
