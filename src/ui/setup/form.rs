use leptos::prelude::*;

use crate::context::link_error::ask_for;
use crate::machine::Words;
use crate::ui::app::text;
use crate::ui::view::{View, group, html, memo, when};
use crate::ui::widgets::{Field, choice, note};
use nimlab_core::games::{Rules, Side};
use nimlab_core::learning::Rule;
use nimlab_core::links::{Link, LinkError, Named, Settings};
use nimlab_core::theory::Convention;
use nimlab_core::training::{BOARDS, Setup};

/// The settings of one game and of the learning rule. It edits them as a link, so that fields and
/// links accept the same values.
/// `on_change` gets `None` while a field is wrong.
pub fn setup_form(setup: Setup, on_change: impl Fn(Option<Setup>) + Send + Sync + 'static) -> View {
    form(setup, StoredValue::new(Box::new(on_change)))
}

type OnChange = Box<dyn Fn(Option<Setup>) + Send + Sync>;

fn form(setup: Setup, on_change: StoredValue<OnChange>) -> View {
    let t = text().machine;
    let draft = RwSignal::new(setup.spelled_out());
    let read = memo(move || {
        draft.with(|link| {
            let mut settings = Settings::of(link);
            (setup.default_of_game().read(&mut settings), settings.errors)
        })
    });
    let set = move |name: &'static str, value: &str| {
        draft.update(|link| *link = Link::clone(link).with(name, value));
        on_change.read_value()(read.with_untracked(|(setup, errors)| errors.is_empty().then_some(*setup)));
    };
    let field = move |label: &'static str, name: &'static str| {
        let problem = |error: &LinkError, name| match error {
            LinkError::BadValue { name: wrong, allowed, .. } if *wrong == name => Some(ask_for(allowed, text())),
            _ => None,
        };
        let error = move || read.with(|(_, errors)| errors.iter().find_map(|error| problem(error, name)));
        let value = move || draft.with(|link| typed_text(link, name).to_owned());
        // The space keeps an empty field from meaning the default.
        let typed = move |value: String| set(name, &format!(" {value}"));
        Field::new(label, value, typed).error(error).numeric(name != "takes").view()
    };
    let pick = move |label: &str, name: &'static str, options: &[(&'static str, &str)]| {
        let names: Vec<&'static str> = options.iter().map(|(name, _)| *name).collect();
        let current = move || {
            draft.with(|link| names.iter().copied().find(|&known| link.get(name) == Some(known)).unwrap_or_default())
        };
        choice(label, options, current, move |value| set(name, value))
    };

    let game = match setup.rules {
        Rules::Cups(_) => {
            let endings = [(Convention::Misere.name(), t.last_loses()), (Convention::Normal.name(), t.last_wins())];
            let starters = [(Side::Machine.name(), t.machine_starts()), (Side::Human.name(), t.machine_second())];
            group()
                .child(html::div().class("fields").child(field(t.pieces(), "pieces")).child(field(t.takes(), "takes")))
                .child(pick(t.ending(), "play", &endings))
                .child(pick(t.starter(), "first", &starters))
        }
        Rules::Hexapawn(_) => {
            let sizes = BOARDS.map(|(ranks, files)| format!("{ranks} × {files}"));
            let boards: Vec<(&str, &str)> =
                BOARDS.iter().zip(&sizes).map(|(board, size)| (board.name(), size.as_str())).collect();
            let mirroring = [(true.name(), t.mirror_on()), (false.name(), t.mirror_off())];
            group().child(pick(t.board_size(), "board", &boards)).child(pick(t.mirroring(), "mirror", &mirroring))
        }
    };
    let rules: Vec<(&str, &str)> =
        Rule::NAMES.iter().map(|&(rule, name)| (name, Words::rule_name(rule, text()))).collect();
    let is_reward = move || read.with(|(setup, _)| matches!(setup.rule, Rule::Reward(_)));
    let rewards = move || {
        let fields = [(t.reward_start(), "beads"), (t.reward_win(), "reward"), (t.reward_loss(), "penalty")];
        html::div().class("fields").children(fields.map(|(label, name)| field(label, name)))
    };
    html::div()
        .class("setup-form")
        .child(game)
        .child(pick(t.learning_rule(), "rule", &rules))
        .child(note(move || Words { t: text(), setup: read.with(|(setup, _)| *setup) }.learning_rule()))
        .child(when(is_reward, rewards))
}

fn typed_text<'a>(link: &'a Link, name: &str) -> &'a str {
    let value = link.get(name).unwrap_or_default();
    value.strip_prefix(' ').unwrap_or(value)
}
