/// A file for the user to keep.
#[derive(Clone)]
pub struct Download {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

impl Download {
    pub fn json(stem: &str, json: String) -> Self {
        Self { name: format!("{stem}.json"), media_type: "application/json", bytes: json.into_bytes() }
    }
}
