//! Timers, and long work that leaves the page responsive.

use std::time::Duration;

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{MessageChannel, window};

const SLICE_MS: f64 = 12.0;

pub fn after(delay: Duration, task: impl FnOnce() + 'static) {
    set_timeout(delay, Box::new(task));
}

fn set_timeout(delay: Duration, task: Box<dyn FnOnce()>) {
    if let Some(window) = window() {
        let task = Closure::once_into_js(task);
        let _ = window
            .set_timeout_with_callback_and_timeout_and_arguments_0(task.unchecked_ref(), delay.as_millis() as i32);
    }
}

/// Runs before the next frame, but after the views have followed the signals that were just changed.
pub fn after_update(task: impl FnOnce() + 'static) {
    if let Some(window) = window() {
        window.queue_microtask(Closure::once_into_js(Box::new(task) as Box<dyn FnOnce()>).unchecked_ref());
    }
}

/// For what should not hold up the next frame.
pub fn after_frame(task: impl FnOnce() + 'static) {
    if let Some(window) = window() {
        let wait = Closure::once_into_js(Box::new(|| after(Duration::ZERO, task)) as Box<dyn FnOnce()>);
        let _ = window.request_animation_frame(wait.unchecked_ref());
    }
}

/// Milliseconds since the page began to load.
pub fn clock() -> f64 {
    window().and_then(|window| window.performance()).map_or_else(js_sys::Date::now, |performance| performance.now())
}

/// The time that one call of [`in_slices`]'s work may take.
pub struct Slice {
    end: f64,
}

impl Slice {
    pub fn has_time(&self) -> bool {
        clock() < self.end
    }
}

/// Calls `work` again and again, starting soon, until it returns `false`. Between the calls the page
/// handles input and paints. This needs no worker, so it is the same in a sandbox and from disk.
pub fn in_slices(work: impl FnMut(&Slice) -> bool + 'static) {
    next_slice(MessageChannel::new().ok(), Box::new(work));
}

/// A message arrives at once, where a timer would wait 4 ms, or a second in a hidden tab.
fn next_slice(channel: Option<MessageChannel>, mut work: Box<dyn FnMut(&Slice) -> bool>) {
    let kept = channel.clone();
    let run = Box::new(move || {
        if work(&Slice { end: clock() + SLICE_MS }) {
            next_slice(kept, work);
        } else if let Some(channel) = kept {
            channel.port1().close();
        }
    }) as Box<dyn FnOnce()>;
    match channel {
        Some(channel) => {
            channel.port1().set_onmessage(Some(Closure::once_into_js(run).unchecked_ref()));
            let _ = channel.port2().post_message(&0.into());
        }
        None => set_timeout(Duration::ZERO, run),
    }
}
