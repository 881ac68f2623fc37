use super::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Home,
    Lesson,
    Play,
    Cups,
    Hexapawn,
    Noughts,
    Lab,
    Learners,
    Words,
    Compare,
    Solver,
    Nimbers,
    Class,
    Print,
    Teachers,
}

impl Named for Screen {
    const NAMES: &[(Self, &str)] = &[
        (Self::Home, ""),
        (Self::Lesson, "lesson"),
        (Self::Play, "play"),
        (Self::Cups, "cups"),
        (Self::Hexapawn, "hexapawn"),
        (Self::Noughts, "noughts"),
        (Self::Lab, "lab"),
        (Self::Learners, "learners"),
        (Self::Words, "words"),
        (Self::Compare, "compare"),
        (Self::Solver, "solver"),
        (Self::Nimbers, "nimbers"),
        (Self::Class, "class"),
        (Self::Print, "print"),
        (Self::Teachers, "teachers"),
    ];
}

impl Screen {
    /// Whether `answers=hidden` removes the ways to this screen.
    pub fn gives_answers_away(self) -> bool {
        matches!(self, Self::Solver | Self::Nimbers | Self::Teachers)
    }
}
