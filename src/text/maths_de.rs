use super::maths_en::*;

wordings!(SOLVER: Solver, super::de::LOCALE, {
    title = "Solver",
});

wordings!(PLAY: Play, super::de::LOCALE, {
    title = "Play",
});

wordings!(NIMBERS: Nimbers, super::de::LOCALE, {
    title = "Nimbers",
});
