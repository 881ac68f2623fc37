/// A file for the user to keep.
#[derive(Clone)]
pub struct Download {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}
