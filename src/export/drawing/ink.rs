//! The colours of drawings. The style sheets get them from here too, as `var(--name)`.

use std::fmt::Write;

use crate::export::drawing::Theme;

macro_rules! inks {
    ($($(#[$doc:meta])* $ink:ident $name:literal $colours:expr,)*) => {
        /// A colour by what it means. The theme decides how it looks.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Ink { $($(#[$doc])* $ink,)* }

        /// Each ink's CSS name, and its colour in the light, dark and projector themes.
        const PALETTE: &[(&str, [u32; 3])] = &[$(($name, $colours),)*];
    };
}

inks! {
    Text "text" [0x22252b, 0xeceef2, 0x000000],
    Muted "muted" [0x595e69, 0xaab1bd, 0x2b2e34],
    Grid "grid" [0xdcd8cc, 0x414753, 0x9a9a9a],
    /// What drawings lie on.
    Card "card" [0xfffdf8, 0x23272f, 0xffffff],
    Highlight "highlight" [0xfff0bf, 0x4a4022, 0xffe680],
    /// Lines and bars of charts.
    Accent "accent" [0x1a66c2, 0x7ab6ff, 0x0046b0],
    /// A pale area behind [`Ink::Accent`].
    Band "band" [0xd3e3f7, 0x2f4463, 0xbcd5f7],
    Good "good" [0x147a4b, 0x5fd39a, 0x005c31],
    Bad "bad" [0xbb2a22, 0xff9086, 0xb00000],
    Cup "cup" [0xe8eff7, 0x313b4a, 0xeef4fb],
    CupEdge "cup-edge" [0x5b6b7d, 0x9db0c6, 0x1c2733],
    Piece "piece" [0xb9671f, 0xd98a3d, 0xb05a10],
    /// Around pieces and pawns.
    Outline "outline" [0x22252b, 0x11131a, 0x000000],
    Human "human" [0xf5c431, 0xf5c431, 0xffcc00],
    Machine "machine" [0x26468f, 0x2a4fa8, 0x0f2f80],
    LightSquare "light-square" [0xf3ead4, 0xcfc6b0, 0xfaf4e4],
    DarkSquare "dark-square" [0xdbc9a4, 0xb3a381, 0xd6bf8e],
    /// Labels on coins and beads.
    White "white" [0xffffff, 0xffffff, 0xffffff],
    /// What has been removed.
    Faded "faded" [0x6f6a5f, 0x77736a, 0x55524b],
    Green "green" [0x15804f, 0x178551, 0x006b38],
    Blue "blue" [0x1d6fd1, 0x2272d4, 0x0052c2],
    Purple "purple" [0x8a4cc7, 0x9055cc, 0x7526c2],
    Orange "orange" [0xc25400, 0xc25400, 0xb34700],
    Pink "pink" [0xc72c7f, 0xcc3384, 0xb8006b],
    Teal "teal" [0x0b7a85, 0x0d808c, 0x00666f],
    Olive "olive" [0x6f6f0c, 0x777710, 0x5c5c00],
    Brown "brown" [0x85502b, 0x96603a, 0x6b3a17],
    Slate "slate" [0x4d5a70, 0x66738a, 0x36425a],
}

impl Ink {
    /// The colour of a box's bead, or of one series among several.
    pub fn numbered(index: usize) -> Self {
        use Ink::*;
        const ORDER: [Ink; 9] = [Green, Blue, Purple, Orange, Pink, Teal, Olive, Brown, Slate];
        ORDER[index % ORDER.len()]
    }

    pub fn css_name(self) -> &'static str {
        PALETTE[self as usize].0
    }

    pub fn rgb(self, theme: Theme) -> [u8; 3] {
        let [_, red, green, blue] = PALETTE[self as usize].1[theme as usize].to_be_bytes();
        [red, green, blue]
    }

    /// A `style` attribute that defines every ink for an element and all within it.
    pub fn css_variables(theme: Theme) -> String {
        let mut style = String::new();
        for (name, colours) in PALETTE {
            let _ = write!(style, "--{name}:#{:06x};", colours[theme as usize]);
        }
        style
    }
}
