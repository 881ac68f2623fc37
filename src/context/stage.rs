//! A screen within a lesson. It gets a visit of its own, with the step's link, and cuts itself down.

use leptos::prelude::*;
use nimlab_core::lessons::{Extra, Feat};
use nimlab_core::links::{Link, Screen};

use super::router::Focus;
use super::visit::Visit;

#[derive(Clone, Copy)]
pub(super) struct Stage {
    pub link: StoredValue<Link>,
    extras: &'static [Extra],
    on_feat: Callback<Feat>,
    prompt: RwSignal<Option<String>>,
}

impl Visit {
    /// The visit for a screen that this one shows.
    pub fn stage(self, link: Link, extras: &'static [Extra], on_feat: Callback<Feat>) -> Self {
        let screen = link.screen().unwrap_or(Screen::Home);
        Self {
            screen,
            stage: Some(Stage { link: StoredValue::new(link), extras, on_feat, prompt: RwSignal::new(None) }),
            answers_hidden: true,
            focus: Focus::Nothing,
            main_button: NodeRef::new(),
            offers: StoredValue::default(),
            ..self
        }
    }

    pub fn is_staged(self) -> bool {
        self.stage.is_some()
    }

    /// For what only a lesson turns on.
    pub fn asks_for(self, extra: Extra) -> bool {
        self.stage.is_some_and(|stage| stage.extras.contains(&extra))
    }

    /// For what only a lesson leaves out.
    pub fn shows(self, extra: Extra) -> bool {
        !self.is_staged() || self.asks_for(extra)
    }

    pub fn offers_hints(self) -> bool {
        !self.answers_hidden || self.asks_for(Extra::Hint)
    }

    /// Tells the lesson each time that `latest` changes to a feat.
    pub fn report_feats<T: PartialEq + Clone + Send + Sync + 'static>(
        self,
        latest: impl Fn() -> Option<T> + Send + Sync + 'static,
        feat: impl Fn(T) -> Feat + 'static,
    ) {
        if self.is_staged() {
            let latest = Memo::new(move |_| latest());
            Effect::watch(move || latest.get(), move |now, _, _| now.clone().map(|now| self.achieve(feat(now))), false);
        }
    }

    pub fn achieve(self, feat: Feat) {
        self.stage.inspect(|stage| stage.on_feat.run(feat));
    }

    /// While there is one, the lesson says this in place of its task.
    pub fn set_prompt(self, prompt: Option<String>) {
        self.stage.inspect(|stage| stage.prompt.set(prompt));
    }

    pub fn prompt(self) -> Option<String> {
        self.stage?.prompt.get()
    }
}
