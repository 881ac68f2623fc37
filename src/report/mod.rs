pub mod class;
pub mod lab;
pub mod markup;
pub mod play;
pub mod training;
