pub mod class;
pub mod markup;
pub mod training;
