//! The app shell, shared widgets, and a folder for each screen.

mod app;
mod class;
mod cups;
mod deliver;
mod hexapawn;
mod home;
mod kept;
mod lab;
mod machine;
mod nimbers;
mod play;
mod preferences;
mod print;
mod setup;
mod share;
mod shell;
mod solver;
mod teachers;
mod view;
mod widgets;
mod work;

pub use shell::shell;
