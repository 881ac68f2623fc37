pub mod class;
pub mod markup;
pub mod play;
pub mod training;
