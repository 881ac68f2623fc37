use nimlab_core::links::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
    Projector,
}

impl Named for Theme {
    const NAMES: &[(Self, &str)] = &[(Self::Light, "light"), (Self::Dark, "dark"), (Self::Projector, "projector")];
}
