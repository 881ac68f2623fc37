#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// Not something that Nimlab wrote.
    Foreign,
    /// Cut short or altered.
    Damaged,
    /// From a later release.
    Newer,
}
