//! The Nimbers screen: five things to try, one at a time.

mod basics;
mod games;
mod tables;

use leptos::prelude::*;

use super::app::{app, text};
use crate::activity::link::{Link, Settings};
use crate::activity::nimbers::{Part, Playground};
use crate::browser::schedule;
use crate::report::nimbers::message;
use crate::ui::view::{Source, View, group, html, keyed};
use crate::ui::widgets::{choice, help_button, note};

pub fn screen(link: &Link) -> View {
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
    let content = keyed(
        move || model.0.read().part as usize,
        move || {
            let part = model.0.read().part;
            match part {
                Part::Mex => basics::mex(model),
                Part::Build => basics::build(model),
                Part::Tables => tables::view(model),
                Part::Calculator => basics::calculator(model),
                Part::Games => games::view(model),
            }
        },
    );
    group()
        .child(
            html::div()
                .class("nimbers-top")
                .child(choice(
                    t.parts(),
                    &parts,
                    move || model.0.read().part,
                    move |part| model.change(|playground| playground.part = part),
                ))
                .child(note(t.introduction()))
                .child(help_button(t.help())),
        )
        .child(content)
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
    fn words(self, words: fn(&Playground) -> String) -> impl Source<String> {
        move || words(&self.0.read())
    }
}
