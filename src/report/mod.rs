pub mod class;
pub mod lab;
pub mod markup;
pub mod nimbers;
pub mod play;
pub mod solver;
pub mod training;
