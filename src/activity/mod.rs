//! What a user is doing, as plain state machines: steps, undo, links, saves and class codes.

pub mod address;
pub mod class;
pub mod decode;
pub mod lab;
pub mod link;
pub mod nimbers;
pub mod play;
pub mod print;
pub mod solver;
pub mod training;
