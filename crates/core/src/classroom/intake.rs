//! Adding a text's codes to the list, and accounting for every line of it.

use super::code::CodeError;
use super::list::Admission;
use super::reader::{Finding, Reader};
use super::{ClassList, Team};
use crate::training::Setup;

pub const MOST_MEGABYTES: u32 = 5;

/// Why a line is worth the teacher's look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Damaged,
    Newer,
    /// The list was full.
    NoRoom,
    /// The code was kept, in the list of its own set-up.
    OtherRules,
    Repeat,
    Updated,
    /// The name was longer than [`Team::LONGEST_NAME`].
    NameCut,
    NoCode,
}

impl Remark {
    /// The gravest first.
    pub const ALL: [Self; 8] = [
        Self::Damaged,
        Self::Newer,
        Self::NoRoom,
        Self::OtherRules,
        Self::Repeat,
        Self::Updated,
        Self::NameCut,
        Self::NoCode,
    ];

    /// Whether a team is missing because of it.
    pub fn is_loss(self) -> bool {
        matches!(self, Self::Damaged | Self::Newer | Self::NoRoom)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SourceLine {
    /// From 1.
    pub number: usize,
    /// Its start, if it is long.
    pub text: String,
}

impl SourceLine {
    const LONGEST: usize = 160;
}

/// The lines that share a remark.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SourceLines {
    pub count: usize,
    /// The first [`Self::MOST_LISTED`].
    pub listed: Vec<SourceLine>,
}

impl SourceLines {
    const MOST_LISTED: usize = 100;
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Receipt {
    /// New and updated teams of the set-up on show.
    pub read: usize,
    remarks: [SourceLines; Remark::ALL.len()],
}

impl Receipt {
    pub fn lines(&self, remark: Remark) -> &SourceLines {
        &self.remarks[remark as usize]
    }

    /// Whether the text held any valid code that is now in the list.
    pub fn has_codes(&self) -> bool {
        self.read + self.lines(Remark::OtherRules).count + self.lines(Remark::Repeat).count > 0
    }

    fn note(&mut self, remark: Remark, line: impl FnOnce() -> SourceLine) {
        let lines = &mut self.remarks[remark as usize];
        lines.count += 1;
        if lines.listed.len() < SourceLines::MOST_LISTED {
            lines.listed.push(line());
        }
    }
}

/// Reads a text in small steps into a copy of the list.
pub struct Intake {
    reader: Reader,
    list: ClassList,
    receipt: Receipt,
    /// Which of these are for other rules can only be told once all are in.
    taken: Vec<(Setup, SourceLine)>,
}

impl Intake {
    /// `None` if the text is over [`MOST_MEGABYTES`].
    pub fn new(text: String, list: ClassList) -> Option<Self> {
        // Counted in characters, since a file within the limit may have grown by being decoded.
        let fits = text.chars().count() <= (MOST_MEGABYTES as usize) << 20;
        fits.then(|| Self { reader: Reader::new(text), list, receipt: Receipt::default(), taken: Vec::new() })
    }

    /// Reads one code or one line, and tells whether there may be more.
    pub fn advance(&mut self) -> bool {
        let Some(finding) = self.reader.next() else { return false };
        let reader = &self.reader;
        let line = || SourceLine {
            number: reader.line,
            text: reader.row().trim_start().chars().take(SourceLine::LONGEST).collect(),
        };
        match finding {
            Finding::Code { hand_in, name } => {
                let setup = hand_in.setup;
                let admission = self.list.admit(Team::new(hand_in, &name));
                if admission == Admission::New && Team::is_too_long(&name) {
                    self.receipt.note(Remark::NameCut, line);
                }
                if matches!(admission, Admission::New | Admission::Updated) {
                    self.taken.push((setup, line()));
                }
                match admission {
                    Admission::New => {}
                    Admission::Updated => self.receipt.note(Remark::Updated, line),
                    Admission::Repeat => self.receipt.note(Remark::Repeat, line),
                    Admission::Full => self.receipt.note(Remark::NoRoom, line),
                }
            }
            Finding::Refused(CodeError::Damaged) => self.receipt.note(Remark::Damaged, line),
            Finding::Refused(CodeError::Newer) => self.receipt.note(Remark::Newer, line),
            Finding::NoCode => self.receipt.note(Remark::NoCode, line),
            Finding::Headings => self.receipt.remarks[Remark::NoCode as usize] = SourceLines::default(),
            Finding::Nothing => {}
        }
        true
    }

    /// Reads whatever is left. Without a set-up on show, that of the most teams counts as the class's.
    pub fn finish(mut self, shown: Option<Setup>) -> (ClassList, Receipt) {
        while self.advance() {}
        let shown = shown.or(self.list.usual_setup());
        for (setup, line) in self.taken {
            if Some(setup) == shown {
                self.receipt.read += 1;
            } else {
                self.receipt.note(Remark::OtherRules, || line);
            }
        }
        (self.list, self.receipt)
    }
}
