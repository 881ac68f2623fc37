//! A folder for each screen. No screen imports another.
pub mod home;
pub mod print;
pub mod teachers;
