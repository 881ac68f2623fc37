//! The controls that choose a game, a learning rule and a trainer.

use leptos::prelude::*;
use nimlab_core::games::{Rules, Side};
use nimlab_core::learning::{Rule, Trainer};
use nimlab_core::links::BOARDS;
use nimlab_core::links::{Link, LinkError, Named, Settings};
use nimlab_core::theory::Convention;
use nimlab_core::training::Setup;

use super::words::Words;
use crate::components::{Choice, Field};
use crate::context::link_error::ask_for;
use crate::context::{screen_name, use_text};

/// What a form holds after a change.
#[derive(Clone, Copy)]
pub struct Edited {
    /// A wrong field counts as it was when the form opened, since the digits typed so far were never meant.
    pub setup: Setup,
    pub is_valid: bool,
}

/// A set-up being edited. It is a link, so that fields and links accept the same values.
#[derive(Clone, Copy)]
struct Draft {
    link: RwSignal<Link>,
    read: Memo<(Setup, Vec<LinkError>)>,
    on_change: Callback<Edited>,
    on_enter: Callback<()>,
}

impl Draft {
    fn new(setup: Setup, on_change: Callback<Edited>, on_enter: Callback<()>) -> Self {
        let link = RwSignal::new(setup.spelled_out());
        let read = Memo::new(move |_| {
            let link = link.read();
            let mut settings = Settings::of(&link);
            (setup.read(&mut settings), settings.errors)
        });
        Self { link, read, on_change, on_enter }
    }

    fn set(self, name: &str, value: &str) {
        self.link.set(self.link.get_untracked().with(name, value));
        let (setup, errors) = self.read.get_untracked();
        self.on_change.run(Edited { setup, is_valid: errors.is_empty() });
    }

    fn enter(self) {
        if self.read.read_untracked().1.is_empty() {
            self.on_enter.run(());
        }
    }
}

/// The settings of one game and of the learning rule.
#[component]
pub fn SetupForm(
    setup: Setup,
    #[prop(into)] on_change: Callback<Edited>,
    /// For the Enter key in a field, while none is wrong.
    #[prop(into)]
    on_enter: Callback<()>,
) -> impl IntoView {
    let (text, draft) = (use_text(), Draft::new(setup, on_change, on_enter));
    let t = text.machine;
    let starters = [(Side::Machine, t.machine_starts()), (Side::Human, t.machine_second())];
    let game = match setup.rules {
        Rules::Cups(_) => view! {
            <div class="fields">
                <SettingField draft name="pieces" label=t.pieces() />
                <SettingField draft name="takes" label=t.takes() />
            </div>
            <SettingChoice
                draft
                name="play"
                label=t.ending()
                options=[(Convention::Misere, t.last_loses()), (Convention::Normal, t.last_wins())]
            />
            <SettingChoice draft name="first" label=t.starter() options=starters />
        }.into_any(),
        Rules::Hexapawn(_) => view! {
            <SettingChoice
                draft
                name="board"
                label=t.board_size()
                options=BOARDS.map(|(ranks, files)| ((ranks, files), format!("{ranks} × {files}")))
            />
            <SettingChoice
                draft
                name="mirror"
                label=t.mirroring()
                options=[(true, t.mirror_on()), (false, t.mirror_off())]
            />
        }.into_any(),
Rules::Noughts(_) => view! {
    <SettingChoice draft name="first" label=t.starter() options=starters />
    <SettingChoice draft name="mirror" label=t.mirroring() options=[(true, t.turning_on()), (false, t.mirror_off())] />
}.into_any(),
    };
    let rules = setup.learning_rules().into_iter().map(move |rule| (rule, Words::rule_name(rule, text)));
    let edited = move || draft.read.read().0;
    view! {
        <div class="setup-form">
            {game} <SettingChoice draft name="rule" label=t.learning_rule() options=rules />
            <p class="muted" prop:textContent=move || Words { t: text, setup: edited() }.learning_rule()></p>
            <Show when=move || matches!(edited().rule, Rule::Reward(_))>
                <div class="fields">
                    <SettingField draft name="beads" label=t.reward_start() />
                    <SettingField draft name="reward" label=t.reward_win() />
                    <SettingField draft name="penalty" label=t.reward_loss() />
                </div>
            </Show>
        </div>
    }
}

#[component]
fn SettingField(draft: Draft, name: &'static str, label: &'static str) -> impl IntoView {
    let t = use_text();
    let problem = move |error: &LinkError| match error {
        LinkError::BadValue { name: wrong, allowed, .. } if *wrong == name => Some(ask_for(allowed, t)),
        _ => None,
    };
    // The space keeps an empty field from meaning the default.
    let enter = move |typed: String| draft.set(name, &format!(" {typed}"));
    let value = move || {
        let link = draft.link.read();
        let value = link.get(name).unwrap_or_default();
        value.strip_prefix(' ').unwrap_or(value).to_owned()
    };
    let error = move || draft.read.read().1.iter().find_map(problem);
    view! { <Field label value on_input=enter on_enter=move || draft.enter() error numeric=name != "takes" /> }
}

#[component]
fn SettingChoice<T, Name>(
    draft: Draft,
    name: &'static str,
    label: &'static str,
    options: impl IntoIterator<Item = (T, Name)>,
) -> impl IntoView
where
    T: Named,
    Name: Into<String>,
{
    let options: Vec<(&str, String)> = options.into_iter().map(|(value, name)| (value.name(), name.into())).collect();
    let current = move || draft.link.read().get(name).and_then(T::from_name).map_or("", T::name);
    view! { <Choice label options current on_choose=move |value| draft.set(name, value) /> }
}

#[component]
pub fn GameChoice(
    #[prop(into)] setup: Signal<Setup>,
    /// Gets the default set-up of the other game.
    #[prop(into)]
    on_choose: Callback<Setup>,
) -> impl IntoView {
    let t = use_text();
    let game = move || setup.get().default_of_game();
    let options = Setup::games().map(|game| (game, screen_name(game.screen(), t)));
    let choose = move |chosen| {
        if chosen != game() {
            on_choose.run(chosen);
        }
    };
    view! { <Choice label=t.machine.which_game() options current=game on_choose=choose /> }
}

#[component]
pub fn TrainerChoice(
    #[prop(into)] trainer: Signal<Trainer>,
    #[prop(into)] on_choose: Callback<Trainer>,
) -> impl IntoView {
    let t = use_text();
    let trainers = [Trainer::Random, Trainer::Mixed, Trainer::Perfect, Trainer::Coach, Trainer::Machine];
    let options = trainers.map(|trainer| (trainer, Words::trainer_name(trainer, t)));
    view! {
        <Choice
            label=t.machine.train_against()
            options
            current=move || trainer.get()
            on_choose=move |chosen| on_choose.run(chosen)
        />
    }
}
