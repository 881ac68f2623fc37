//! Hexapawn, with its matchboxes beside the board.

pub mod figure;
