//! Leptos's builder syntax, narrowed to one type.
//!
//! `view!` gives every element, attribute and closure a type of its own, and the code that is
//! generated for each would take the download far past its budget. Here they reach Leptos as a handful of
//! types. Signals, effects and rendering are Leptos's, as usual.

mod content;
mod follow;
mod render;

use std::borrow::Cow;

pub use content::{Content, Derived, Shown, Source};
pub use follow::{effect, memo};
use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use leptos::tachys::html::attribute::any_attribute::AnyAttribute;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

/// An element, or without a tag a run of siblings.
#[derive(Default)]
#[must_use]
pub struct View(Box<Parts>);

#[derive(Default)]
struct Parts {
    tag: &'static str,
    classes: Vec<Content>,
    attributes: Vec<AnyAttribute>,
    children: Vec<AnyView>,
}

/// Names and values. An empty value leaves its attribute out.
pub type Attributes = Vec<(&'static str, String)>;

/// A function for each HTML element in use.
pub mod html {
    use super::{Parts, View};

    fn element(tag: &'static str) -> View {
        View(Box::new(Parts { tag, ..Parts::default() }))
    }

    macro_rules! elements {
        ($($tag:ident)*) => { $(pub fn $tag() -> View { element(stringify!($tag)) })* };
    }

    elements!(a b button canvas dialog div h1 h2 h3 header iframe input label main nav ol p progress section small span textarea);
}

/// Siblings with no element around them.
pub fn group() -> View {
    View::default()
}

/// Built anew whenever a signal that it reads changes, which loses any focus within it.
pub fn live<V: Into<View>>(build: impl Source<V>) -> View {
    group().with_child(render::live(Derived::new(move || build().into())))
}

/// Built anew only when the key changes.
pub fn keyed(key: impl Source<usize>, build: impl Source<View>) -> View {
    fn erased(key: Derived<usize>, build: Derived<View>) -> View {
        let key = memo(move || key.get());
        live(move || {
            key.get();
            untrack(|| build.get())
        })
    }
    erased(Derived::new(key), Derived::new(build))
}

/// There for as long as the condition holds.
pub fn when(condition: impl Source<bool>, build: impl Source<View>) -> View {
    fn erased(condition: Derived<bool>, build: Derived<View>) -> View {
        let holds = condition.clone();
        keyed(move || condition.get().into(), move || holds.get().then(|| build.get()).into())
    }
    erased(Derived::new(condition), Derived::new(build))
}

/// A `class` attribute with the names whose condition holds.
pub fn classes(names: &[(&str, bool)]) -> String {
    names.iter().filter(|(_, holds)| *holds).map(|(name, _)| *name).collect::<Vec<_>>().join(" ")
}

impl View {
    pub fn child(self, child: impl Into<Self>) -> Self {
        self.with_child(child.into().into_leptos())
    }

    pub fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    pub fn text(self, text: impl Into<Content>) -> Self {
        self.with_child(render::text(text.into()))
    }

    /// Markup that `report` has escaped, in place of children.
    pub fn html(self, html: impl Into<Content>) -> Self {
        self.with_attribute(render::inner_html(html.into()))
    }

    /// Adds to the classes that it has.
    pub fn class(mut self, class: impl Into<Content>) -> Self {
        self.0.classes.push(class.into());
        self
    }

    pub fn class_if(self, class: &'static str, holds: impl Source<bool>) -> Self {
        self.class(move || holds().then_some(class))
    }

    /// Whether the Tab key stops here.
    pub fn tab_stop(self, stops: impl Source<bool>) -> Self {
        self.attr("tabindex", move || if stops() { "0" } else { "-1" })
    }

    /// An empty value leaves the attribute out.
    pub fn attr(self, name: &'static str, value: impl Into<Content>) -> Self {
        self.with_attribute(render::attribute(name, value.into()))
    }

    /// Attributes that change together, and share one effect. That counts with hundreds of elements.
    pub fn attrs(self, all: impl Source<Attributes>) -> Self {
        self.with_attribute(render::attributes(Derived::new(all)))
    }

    /// An ARIA state, which is `true` or `false`.
    pub fn state(self, name: &'static str, holds: impl Source<bool>) -> Self {
        self.with_state(name, Derived::new(holds))
    }

    /// A role, and what a screen reader calls the element.
    pub fn role(self, role: &'static str, name: impl Into<Content>) -> Self {
        self.attr("role", role).attr("aria-label", name)
    }

    /// What a field holds.
    pub fn value(self, value: impl Into<Content>) -> Self {
        self.with_attribute(render::value(value.into()))
    }

    pub fn on<E: EventDescriptor<EventType: JsCast>>(self, event: E, handler: impl Fn(E::EventType) + 'static) -> Self {
        self.listen(event.name(), Box::new(move |event| handler(event.unchecked_into())))
    }

    /// Hands over the element once it exists.
    pub fn with_element(self, receive: impl Fn(Element) + 'static) -> Self {
        self.with_attribute(render::directive(Box::new(receive)))
    }

    fn with_state(self, name: &'static str, holds: Derived<bool>) -> Self {
        self.attr(name, move || if holds.get() { "true" } else { "false" })
    }

    fn listen(self, event: Cow<'static, str>, handler: Box<dyn FnMut(Event)>) -> Self {
        self.with_attribute(render::listener(event, handler))
    }

    fn with_child(mut self, child: AnyView) -> Self {
        self.0.children.push(child);
        self
    }

    fn with_attribute(mut self, attribute: AnyAttribute) -> Self {
        self.0.attributes.push(attribute);
        self
    }
}

impl From<Option<Self>> for View {
    fn from(view: Option<Self>) -> Self {
        view.unwrap_or_default()
    }
}

impl FromIterator<Self> for View {
    fn from_iter<I: IntoIterator<Item = Self>>(views: I) -> Self {
        group().children(views)
    }
}
