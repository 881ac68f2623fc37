//! The Nimbers screen: five things to try, one at a time.

mod basics;
mod games;
mod tables;

use leptos::prelude::*;

use super::app::{app, text};
use super::kept::keep;
use super::work;
use crate::report::nimbers::message;
use crate::ui::view::{Source, View, group, html, keyed};
use crate::ui::widgets::{choice, help_button, note};
use nimlab_core::links::{Link, Settings};
use nimlab_core::nimbers::{Part, Playground};

pub fn screen(link: &Link) -> View {
    let model = Model(keep("nimbers", Playground::default));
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
    let part = move || model.0.read().part;
    let content = move || match part() {
        Part::Mex => basics::mex(model),
        Part::Build => basics::build(model),
        Part::Tables => tables::view(model),
        Part::Calculator => basics::calculator(model),
        Part::Games => games::view(model),
    };
    let top = html::div()
        .class("nimbers-top")
        .child(choice(t.parts(), &parts, part, move |part| model.change(|playground| playground.part = part)))
        .child(note(t.introduction()))
        .child(help_button(t.help()));
    // Only a change of part builds a card anew, so typing keeps the focus.
    group().child(top).child(keyed(move || part() as usize, content))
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
        work::finish(self.0, |playground| playground.study.is_busy(), |playground| playground.study.advance());
    }

    /// Words that follow the playground.
    fn words(self, words: fn(&Playground) -> String) -> impl Source<String> {
        move || words(&self.0.read())
    }
}
