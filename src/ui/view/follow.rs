//! Memos and effects that let go of their signals when they are disposed of.
//!
//! Leptos's own stay subscribed to a signal for as long as it lives. Ours outlive many screens, so
//! they would gather dead subscribers, which cost memory and slow every change.

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};

use super::{Derived, Source};

/// A value that is worked out when needed, and tells those who follow it only when it differs.
pub fn memo<T: PartialEq + Send + Sync + 'static>(source: impl Source<T>) -> Memo<T> {
    fn erased<T: PartialEq + Send + Sync + 'static>(source: Derived<T>) -> Memo<T> {
        Memo::new(move |_| {
            unsubscribe_on_disposal();
            source.get()
        })
    }
    erased(Derived::new(source))
}

/// Runs once the view is in the page, and again whenever a signal that it reads changes.
pub fn effect(run: impl Fn() + 'static) {
    fn erased(run: Box<dyn Fn()>) {
        Effect::new(move || {
            unsubscribe_on_disposal();
            run();
        });
    }
    erased(Box::new(run));
}

/// To be called in each run of a memo or an effect.
pub(super) fn unsubscribe_on_disposal() {
    if let Some(observer) = Observer::get() {
        on_cleanup(move || observer.clear_sources(&observer));
    }
}
