//! The Nimbers screen: five things to try, one at a time.

mod basics;
mod games;
mod tables;

use leptos::prelude::*;

use super::app::{app, text};
use super::widgets::{HelpButton, choice};
use crate::activity::link::{Link, Settings};
use crate::activity::nimbers::{Part, Playground};
use crate::browser::schedule;
use crate::report::nimbers::message;

pub fn screen(link: &Link) -> AnyView {
    let model = Model(app().keep("nimbers", Playground::default));
    let mut settings = Settings::of(link);
    model.0.update(|playground| playground.follow(&mut settings));
    app().show_link_errors(&settings.errors);
    model.finish_study();
    app().report_with(move || message(&model.0.read(), text()));

    let t = text().nimbers;
    let parts = [
        (Part::Mex, t.mex()),
        (Part::Build, t.build()),
        (Part::Tables, t.tables()),
        (Part::Calculator, t.calculator()),
        (Part::Games, t.games()),
    ];
    // Only a change of part builds a card anew, so typing keeps the focus.
    let shown = Memo::new(move |_| model.0.read().part as usize);
    let content = move || {
        shown.track();
        let view: fn(Model) -> AnyView = match untrack(|| model.0.read().part) {
            Part::Mex => basics::mex,
            Part::Build => basics::build,
            Part::Tables => tables::card,
            Part::Calculator => basics::calculator,
            Part::Games => games::card,
        };
        untrack(|| view(model))
    };
    view! {
        <div class="nimbers-top">
            {choice(t.parts(), &parts, move || model.0.read().part, move |part| model.change(|playground| playground.part = part))}
            <p class="muted">{t.introduction()}</p>
            <HelpButton prose=t.help() />
        </div>
        {content}
    }
    .into_any()
}

#[derive(Clone, Copy)]
struct Model(RwSignal<Playground>);

impl Model {
    fn change(self, change: impl FnOnce(&mut Playground)) {
        change(&mut self.0.write());
        self.after_change();
    }

    fn after_change(self) {
        let link = app().with_preferences(self.0.read_untracked().link());
        if link != app().link() {
            app().update_address(link);
        }
        self.finish_study();
    }

    fn finish_study(self) {
        if !self.0.read_untracked().study.is_busy() {
            return;
        }
        schedule::in_slices(move |slice| {
            let mut playground = self.0.write();
            while playground.study.is_busy() && slice.has_time() {
                playground.study.advance();
            }
            let is_busy = playground.study.is_busy();
            if is_busy {
                playground.untrack();
            }
            is_busy
        });
    }

    /// Words that follow the playground.
    fn words(self, words: fn(&Playground) -> String) -> Signal<String> {
        Signal::derive(move || words(&self.0.read()))
    }
}
