//! Models that outlive their screens.
//!
//! A screen is built anew on each visit and on each change of language, and its own signals go with it.

use std::any::Any;
use std::cell::RefCell;

use leptos::prelude::*;

/// Enough to compare a few set-ups, with the undo steps of each.
const MOST_RECENT: usize = 4;

thread_local! {
    static OWNER: Owner = Owner::default();
    /// Each signal under its key, from the least to the most recently asked for.
    static KEPT: RefCell<Vec<(String, Box<dyn Any>)>> = RefCell::default();
}

/// The signal kept under `key`, which is made on first use. Timers may use it after its screen has gone.
pub fn keep<T: Send + Sync + 'static>(key: &str, make: impl FnOnce() -> T) -> RwSignal<T> {
    let known = take(key).and_then(|signal| signal.downcast_ref().copied());
    let signal = known.unwrap_or_else(|| OWNER.with(|owner| owner.with(|| RwSignal::new(make()))));
    put(key, Box::new(signal));
    signal
}

/// Like [`keep`], for a model that each set-up has one of. All but the latest few are handed to
/// `shelve`, and disposed of if it says that they can be made anew with no work lost.
pub fn keep_recent<T: Send + Sync + 'static>(
    key: &str,
    make: impl FnOnce() -> T,
    shelve: fn(&mut T) -> bool,
) -> RwSignal<T> {
    let signal = keep(key, make);
    let mut newer = 0;
    KEPT.with_borrow_mut(|kept| {
        for place in (0..kept.len()).rev() {
            let Some(&model) = kept[place].1.downcast_ref::<RwSignal<T>>() else { continue };
            if newer >= MOST_RECENT && shelve(&mut model.write()) {
                kept.remove(place);
                model.dispose();
            }
            newer += 1;
        }
    });
    signal
}

fn take(key: &str) -> Option<Box<dyn Any>> {
    KEPT.with_borrow_mut(|kept| Some(kept.remove(kept.iter().position(|(known, _)| known == key)?).1))
}

fn put(key: &str, signal: Box<dyn Any>) {
    KEPT.with_borrow_mut(|kept| kept.push((key.to_owned(), signal)));
}
