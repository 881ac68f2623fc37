//! What several screens say and show about Nim.

pub mod words;
