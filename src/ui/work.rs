//! Long work on a model, which leaves the page responsive.

use leptos::prelude::*;

use crate::ui::schedule::{self, Slice};

/// Redrawing after every slice would take longer than the work.
const REDRAW_MS: f64 = 300.0;

/// Calls `work` for one slice after another, until it returns `false` or the model is gone. What
/// follows the model is redrawn now and then, and at the end.
pub fn work_on<T: Send + Sync + 'static>(model: RwSignal<T>, mut work: impl FnMut(&mut T, &Slice) -> bool + 'static) {
    let mut redrawn = schedule::clock();
    schedule::in_slices(move |slice| {
        let Some(mut model) = model.try_write() else { return false };
        let goes_on = work(&mut model, slice);
        if goes_on && schedule::clock() < redrawn + REDRAW_MS {
            model.untrack();
        } else {
            redrawn = schedule::clock();
        }
        goes_on
    });
}

/// Advances the model for as long as it is busy.
pub fn finish<T: Send + Sync + 'static>(model: RwSignal<T>, is_busy: fn(&T) -> bool, advance: fn(&mut T)) {
    if is_busy(&model.read_untracked()) {
        work_on(model, move |model, slice| {
            while is_busy(model) && slice.has_time() {
                advance(model);
            }
            is_busy(model)
        });
    }
}
