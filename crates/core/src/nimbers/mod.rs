//! Things to try with nimbers: the mex, their construction, their tables, a calculator, and the
//! Grundy values of heap games.

pub mod calculator;
pub mod construction;
pub mod heap_game;
pub mod table;

use heap_game::{DEFAULT_LAST_HEAP, HeapGame, MAX_LAST_HEAP, Study};
use table::OperationTable;

use crate::links::{Allowed, Link, Named, Screen, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Mex,
    Build,
    Tables,
    Calculator,
    Games,
}

impl Named for Part {
    const NAMES: &[(Self, &str)] = &[
        (Self::Mex, "mex"),
        (Self::Build, "build"),
        (Self::Tables, "tables"),
        (Self::Calculator, "calculator"),
        (Self::Games, "games"),
    ];
}

/// The state of every part, so that none is lost while another is shown.
#[derive(Clone, Debug)]
pub struct Playground {
    pub part: Part,
    /// Whether each number is in the set whose mex is shown.
    pub picked: [bool; 10],
    /// How many nimbers have been built.
    pub built: usize,
    pub table: OperationTable,
    pub expression: String,
    pub study: Study,
}

impl Default for Playground {
    fn default() -> Self {
        Self {
            part: Part::Mex,
            picked: std::array::from_fn(|number| [0, 1, 3].contains(&number)),
            built: 0,
            table: OperationTable::default(),
            expression: "3 + 4 + 5".to_owned(),
            study: Study::new(HeapGame::PRESETS[0].0, HeapGame::PRESETS[0].1),
        }
    }
}

impl Playground {
    /// Shows what a link asks for, and keeps the rest.
    pub fn follow(&mut self, settings: &mut Settings) {
        let game = settings.parsed("game", Allowed::HeapGame, HeapGame::parse);
        let last_heap = settings.number("upto", 0..=MAX_LAST_HEAP as u64).map(|heap| heap as usize);
        let mut part = Part::Mex;
        if settings.text("game").or(settings.text("upto")).is_some() {
            part = Part::Games;
            let game = game.map_or(HeapGame::PRESETS[0].0.to_owned(), |game| game.to_string());
            let last_heap = last_heap.unwrap_or(DEFAULT_LAST_HEAP);
            if (&game, last_heap) != (&self.study.game().to_string(), self.study.last_heap()) {
                self.study = Study::new(&game, last_heap);
            }
        }
        if let Some(expression) = settings.text("calc") {
            part = Part::Calculator;
            expression.clone_into(&mut self.expression);
        }
        self.part = settings.choice("part").unwrap_or(part);
    }

    /// A link to the part that is shown.
    pub fn link(&self) -> Link {
        let link = Link::to(Screen::Nimbers);
        match self.part {
            Part::Calculator if !self.expression.is_empty() => link.with("calc", &self.expression),
            Part::Games => link.with("game", self.study.game()).with("upto", self.study.last_heap()),
            part => link.with_choice("part", part, Part::Mex),
        }
    }

    pub fn picked_numbers(&self) -> Vec<u128> {
        (0..).zip(self.picked).filter_map(|(number, is_picked)| is_picked.then_some(number)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn following(link: &str) -> (Playground, usize) {
        let (mut playground, link) = (Playground::default(), Link::parse(link));
        let mut settings = Settings::of(&link);
        playground.follow(&mut settings);
        (playground, settings.errors.len())
    }

    #[test]
    fn a_link_opens_its_part_and_comes_back_unchanged() {
        for (settings, part) in [
            ("", Part::Mex),
            ("?part=tables", Part::Tables),
            ("?calc=1%2B2", Part::Calculator),
            ("?game=.137&upto=500", Part::Games),
        ] {
            let link = format!("#/nimbers{settings}");
            let (playground, errors) = following(&link);
            assert_eq!((playground.part, playground.link().to_string(), errors), (part, link, 0));
        }
    }

    #[test]
    fn bad_settings_are_noted_and_give_the_defaults() {
        let (playground, errors) = following("?game=.78&upto=10001");
        assert_eq!((playground.link().to_string().as_str(), errors), ("#/nimbers?game=1,3,4&upto=100", 2));
    }
}
