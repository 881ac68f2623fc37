//! Results as data. The screen, the downloads and the embedding message all show what is made here.

pub mod class;
pub mod covers;
pub mod csv;
pub mod drawing;
pub mod figures;
pub mod lab;
pub mod link_error;
pub mod markup;
pub mod nimbers;
pub mod pdf;
pub mod play;
pub mod plot;
pub mod print;
pub mod share;
pub mod solver;
pub mod table;
pub mod training;

/// A file for the user to keep.
#[derive(Clone)]
pub struct Download {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}
