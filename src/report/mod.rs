pub mod class;
pub mod markup;
