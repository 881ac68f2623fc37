pub mod app;
pub mod element;
pub mod kept;
pub mod schedule;
pub mod setup;
pub mod view;
pub mod widgets;
pub mod work;
