//! The things on the table, drawn once for screens, sheets and PDFs.

mod board;
mod cup;
mod token;

pub use board::{Arrow, arrows, matchbox, numbered, pawn_style, square_ink};
pub use cup::cup;
pub use token::{Bead, Judgement, Token, pawn};
