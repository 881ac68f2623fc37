use std::time::Duration;

use leptos::task::spawn_local;

pub use crate::platform::schedule::{Slice, clock};

pub fn after(delay: Duration, task: impl FnOnce() + 'static) {
    leptos::prelude::set_timeout(task, delay);
}

pub fn after_update(task: impl FnOnce() + 'static) {
    leptos::prelude::queue_microtask(task);
}

pub fn after_frame(task: impl FnOnce() + 'static) {
    spawn_local(async move {
        crate::platform::schedule::frame_drawn().await;
        task();
    });
}

pub fn in_slices(mut work: impl FnMut(&Slice) -> bool + 'static) {
    spawn_local(async move { while work(&Slice::next().await) {} });
}
