//! Elements: their focus, their size, and the events that reach them.

use std::cell::Cell;

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, Event, FocusOptions, HtmlDialogElement, HtmlElement, MouseEvent, ResizeObserver, window};

use super::schedule;

fn document() -> Option<web_sys::Document> {
    window()?.document()
}

/// Focuses the first match. It never takes the focus from a host page, and never scrolls one.
pub fn focus(selector: &str) {
    let Some(document) = document().filter(|document| document.has_focus().unwrap_or(false)) else { return };
    if let Ok(Some(element)) = document.query_selector(selector) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = element.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}

/// The same once the page has caught up, for what is about to appear.
pub fn focus_soon(selector: &str) {
    focus_best_soon(vec![selector.to_owned()]);
}

/// The same for the first of these selectors that has a match.
pub fn focus_best_soon(selectors: Vec<String>) {
    let exists =
        |selector: &&String| document().is_some_and(|page| matches!(page.query_selector(selector), Ok(Some(_))));
    schedule::after_update(move || selectors.iter().find(exists).map_or((), |best| focus(best)));
}

/// Opens or closes a `<dialog>`. If it was open already its content is new, and needs the focus.
pub fn show_dialog(dialog: &Element, shown: bool) {
    let dialog: &HtmlDialogElement = dialog.unchecked_ref();
    match (shown, dialog.open()) {
        (true, true) => focus("dialog button"),
        (true, false) => drop(dialog.show_modal()),
        (false, _) => dialog.close(),
    }
}

/// Whether the event's target, or an element around it, matches.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// Calls back when an element's size changes, or the window's, which also shows a change of zoom.
/// It stops when dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    callback: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub fn new(element: &Element, changed: impl Fn() + 'static) -> Option<Self> {
        let callback = Closure::wrap(Box::new(changed) as Box<dyn Fn()>);
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(element);
        let _ = window()?.add_event_listener_with_callback("resize", callback.as_ref().unchecked_ref());
        Some(Self { observer, callback })
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
        if let Some(window) = window() {
            let _ = window.remove_event_listener_with_callback("resize", self.callback.as_ref().unchecked_ref());
        }
    }
}

/// Children tap twice. When the first tap has opened or closed something, the second would land on
/// whatever is there now, so it only counts on the same control.
pub fn ignore_stray_second_taps() {
    let last = Cell::new(None);
    let swallow = Closure::<dyn Fn(MouseEvent)>::new(move |click: MouseEvent| {
        let target = click.target().and_then(|target| target.dyn_into::<Element>().ok());
        let control = target.and_then(|target| target.closest("button, a, label").ok()?);
        if last.replace(control.clone()) != control && click.detail() > 1 {
            click.prevent_default();
            click.stop_propagation();
        }
    });
    if let Some(window) = window() {
        let _ =
            window.add_event_listener_with_callback_and_bool("click", swallow.into_js_value().unchecked_ref(), true);
    }
}
