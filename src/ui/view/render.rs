//! The only place that makes Leptos's own views and attributes. Nothing here is generic.

use std::borrow::Cow;

use leptos::either::Either;
use leptos::prelude::*;
use leptos::tachys::html::attribute::any_attribute::{AnyAttribute, IntoAnyAttribute};
use leptos::tachys::html::attribute::custom::custom_attribute;
use leptos::tachys::html::{directive, element, event, property};
use leptos::tachys::view::iterators::StaticVec;
use web_sys::{Element, Event};

use super::follow::unsubscribe_on_disposal;
use super::{Attributes, Content, Derived, Parts, View};

impl View {
    pub fn into_leptos(self) -> AnyView {
        let Parts { tag, classes, mut attributes, children } = *self.0;
        let children = StaticVec::from(children);
        if tag.is_empty() {
            return children.into_any();
        }
        if !classes.is_empty() {
            attributes.push(attribute("class", joined(classes)));
        }
        element::custom(tag).add_any_attr(attributes).child(children).into_any()
    }
}

fn joined(classes: Vec<Content>) -> Content {
    let is_fixed = classes.iter().all(|class| matches!(class, Content::Fixed(_)));
    let join = move || classes.iter().map(Content::get).collect::<Vec<_>>().join(" ");
    if is_fixed { join().into() } else { join.into() }
}

pub fn live(build: Derived<View>) -> AnyView {
    // Leptos patches a view into the last one if their types match, as all of ours do. Changing
    // sides each time makes it replace the view instead.
    let mut is_left = false;
    let view = move || {
        is_left = !is_left;
        unsubscribe_on_disposal();
        let view = build.get().into_leptos();
        if is_left { Either::Left(view) } else { Either::Right(view) }
    };
    view.into_any()
}

fn followed(content: Content) -> impl Fn() -> String + Clone {
    move || {
        unsubscribe_on_disposal();
        content.get()
    }
}

pub fn text(text: Content) -> AnyView {
    match text {
        Content::Fixed(text) => text.into_any(),
        live => followed(live).into_any(),
    }
}

pub fn attribute(name: &'static str, value: Content) -> AnyAttribute {
    let unless_empty = |value: String| Some(value).filter(|value| !value.is_empty());
    match value {
        Content::Fixed(value) => custom_attribute(name, unless_empty(value)).into_any_attr(),
        live => {
            let value = followed(live);
            custom_attribute(name, move || unless_empty(value())).into_any_attr()
        }
    }
}

pub fn attributes(all: Derived<Attributes>) -> AnyAttribute {
    directive(Box::new(move |element| {
        let all = all.clone();
        StoredValue::new_local(RenderEffect::new(move |before: Option<Attributes>| {
            unsubscribe_on_disposal();
            let (before, now) = (before.unwrap_or_default(), all.get());
            for (name, value) in now.iter().filter(|attribute| !before.contains(attribute)) {
                _ = if value.is_empty() { element.remove_attribute(name) } else { element.set_attribute(name, value) };
            }
            now
        }));
    }))
}

pub fn inner_html(html: Content) -> AnyAttribute {
    element::inner_html(followed(html)).into_any_attr()
}

pub fn value(value: Content) -> AnyAttribute {
    property::prop("value", followed(value)).into_any_attr()
}

pub fn listener(name: Cow<'static, str>, handler: Box<dyn FnMut(Event)>) -> AnyAttribute {
    event::on(event::Custom::<Event>::new(name), handler).into_any_attr()
}

pub fn directive(receive: Box<dyn Fn(Element)>) -> AnyAttribute {
    directive::directive(receive, ()).into_any_attr()
}
