//! The things on the table, drawn once for screens, sheets and PDFs.

mod token;

pub use token::{Token, pawn};
