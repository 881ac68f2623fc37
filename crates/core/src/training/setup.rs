//! The game and the learning rule, and how links spell them.

use crate::games::{Cups, Hexapawn, Noughts, Rules};
use crate::learning::{Machine, Rewards, Rule};
use crate::links::{Link, Named, Screen, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub rule: Rule,
}

impl Setup {
    pub fn cups() -> Self {
        Self { rules: Rules::Cups(Cups::default()), rule: Rule::KeepLast }
    }

    pub fn hexapawn() -> Self {
        Self { rules: Rules::Hexapawn(Hexapawn::default()), rule: Rule::CrossOff }
    }

    pub fn noughts() -> Self {
        Self { rules: Rules::Noughts(Noughts::default()), rule: Rule::Menace }
    }

    /// The default set-up of each game.
    pub fn games() -> [Self; 3] {
        [Self::cups(), Self::hexapawn(), Self::noughts()]
    }

    pub fn of_screen(screen: Screen) -> Option<Self> {
        Self::games().into_iter().find(|game| game.screen() == screen)
    }

    /// The default set-up of the game that `game` names.
    pub fn read_game(settings: &mut Settings) -> Option<Self> {
        settings.one_of("game", &Self::games().map(|game| game.screen().name())).map(|index| Self::games()[index])
    }

    /// The set-up that a link to any screen is about, if it is about one.
    pub fn in_link(link: &Link) -> Option<Self> {
        let mut settings = Settings::of(link);
        let of_screen = link.screen().ok().and_then(Self::of_screen);
        Some(of_screen.or_else(|| Self::read_game(&mut settings))?.read(&mut settings))
    }

    /// The default set-up of the same game.
    pub fn default_of_game(self) -> Self {
        Self::of_screen(self.screen()).unwrap_or(self)
    }

    /// The learning rules that its game can have. Michie's numbers are made for one game.
    pub fn learning_rules(self) -> Vec<Rule> {
        let rules = Rule::NAMES.iter().map(|(rule, _)| *rule);
        rules.filter(|&rule| rule != Rule::Menace || rule == self.default_of_game().rule).collect()
    }

    pub fn screen(self) -> Screen {
        match self.rules {
            Rules::Cups(_) => Screen::Cups,
            Rules::Hexapawn(_) => Screen::Hexapawn,
            Rules::Noughts(_) => Screen::Noughts,
        }
    }

    pub fn new_machine(self) -> Machine {
        Machine::new(self.rules.graph(), self.rule)
    }

    /// The rule without its numbers, as it appears in [`Named::NAMES`].
    pub fn kind_of_rule(self) -> Rule {
        if let Rule::Reward(_) = self.rule { Rule::Reward(Rewards::DEFAULT) } else { self.rule }
    }

    /// This set-up, changed by whatever the settings say.
    pub fn read(self, settings: &mut Settings) -> Self {
        let rules = match self.rules {
            Rules::Cups(cups) => Rules::Cups(read_cups(cups, settings)),
            Rules::Hexapawn(Hexapawn { ranks, files, mirror }) => {
                let (ranks, files) = settings.choice("board").unwrap_or((ranks, files));
                Rules::Hexapawn(Hexapawn { ranks, files, mirror: settings.choice("mirror").unwrap_or(mirror) })
            }
            Rules::Noughts(Noughts { first, mirror }) => Rules::Noughts(Noughts {
                first: settings.choice("first").unwrap_or(first),
                mirror: settings.choice("mirror").unwrap_or(mirror),
            }),
        };
        let offered = self.learning_rules();
        let names: Vec<&str> = offered.iter().map(|rule| rule.name()).collect();
        let mut rule = settings.one_of("rule", &names).map_or(self.rule, |index| offered[index]);
        if let Rule::Reward(rewards) = &mut rule {
            for (name, least, number) in
                [("beads", 1, &mut rewards.start), ("reward", 0, &mut rewards.win), ("penalty", 0, &mut rewards.loss)]
            {
                *number = settings.number(name, least..=Rewards::MOST.into()).map_or(*number, |read| read as u8);
            }
        }
        Self { rules, rule }
    }

    /// The shortest link to this set-up.
    pub fn link(self) -> Link {
        self.write(Link::to(self.screen()))
    }

    /// Sets what differs from the game's defaults, and removes the rest of that game's settings.
    pub fn write(self, link: Link) -> Link {
        let settings = self.settings().into_iter().zip(self.default_of_game().settings());
        settings.fold(link, |link, ((name, value), (_, default))| {
            link.with(name, if value == default { "" } else { &value })
        })
    }

    /// A link with every setting, the defaults too.
    pub fn spelled_out(self) -> Link {
        self.settings().into_iter().fold(Link::to(self.screen()), |link, (name, value)| link.with(name, value))
    }

    /// Checksums of saved machines cover [`Self::link`], so this order must never change.
    fn settings(self) -> Vec<(&'static str, String)> {
        let mut settings = match self.rules {
            Rules::Cups(cups) => vec![
                ("pieces", cups.pieces.to_string()),
                ("takes", cups.takes.to_string()),
                ("play", cups.convention.name().to_owned()),
                ("first", cups.first.name().to_owned()),
            ],
            Rules::Hexapawn(Hexapawn { ranks, files, mirror }) => {
                vec![("board", (ranks, files).name().to_owned()), ("mirror", mirror.name().to_owned())]
            }
            Rules::Noughts(Noughts { first, mirror }) => {
                vec![("first", first.name().to_owned()), ("mirror", mirror.name().to_owned())]
            }
        };
        let Rewards { start, win, loss } =
            if let Rule::Reward(rewards) = self.rule { rewards } else { Rewards::DEFAULT };
        settings.push(("rule", self.kind_of_rule().name().to_owned()));
        settings.extend(
            [("beads", start), ("reward", win), ("penalty", loss)].map(|(name, number)| (name, number.to_string())),
        );
        settings
    }
}

fn read_cups(default: Cups, settings: &mut Settings) -> Cups {
    let (fewest, most) = Cups::PIECES.into_inner();
    let takes = settings.take_set("takes", Cups::MOST_AMOUNTS, most).unwrap_or(default.takes);
    // With fewer pieces than the least amount, nobody could ever move.
    let fewest = takes.amounts().next().map_or(fewest, |least| least.max(fewest));
    let pieces = settings.number("pieces", fewest.into()..=most.into());
    Cups {
        pieces: pieces.map_or(default.pieces.max(fewest), |pieces| pieces as u32),
        takes,
        convention: settings.choice("play").unwrap_or(default.convention),
        first: settings.choice("first").unwrap_or(default.first),
    }
}
