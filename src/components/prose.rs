//! Text that changes, and messages with [marks](markup).
//!
//! A page translator swaps text nodes for its own, and Leptos would go on changing the old ones. So
//! text that changes is set as an element's `textContent`, or comes with new elements.

use leptos::either::{Either, EitherOf3};
use leptos::prelude::*;

use super::keyed::Keyed;
use super::read_aloud::ReadAloud;
use crate::export::markup::{self, Block, Span};

#[component]
pub fn LiveText(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <span prop:textContent=Memo::new(move |_| text.get())></span> }
}

/// One line, with its bold parts.
#[component]
pub fn Sentence(#[prop(into)] text: String) -> impl IntoView {
    let span = |span| match span {
        Span::Plain(text) => Either::Left(text),
        Span::Bold(text) => Either::Right(view! { <b>{text}</b> }),
    };
    markup::spans(&text).map(span).collect_view()
}

/// Paragraphs, headings and lists.
#[component]
pub fn Prose(#[prop(into)] text: Signal<String>) -> impl IntoView {
    let block = |block: Block| match block {
        Block::Heading(text) => {
            let text = text.to_owned();
            EitherOf3::A(view! {
                <h3>
                    <Sentence text />
                </h3>
            })
        }
        Block::Paragraph(text) => {
            let text = text.to_owned();
            EitherOf3::B(view! {
                <p>
                    <Sentence text />
                </p>
            })
        }
        Block::List(items) => {
            let item = |text: String| {
                view! {
                    <li>
                        <Sentence text />
                    </li>
                }
            };
            EitherOf3::C(view! { <ul>{items.into_iter().map(str::to_owned).map(item).collect_view()}</ul> })
        }
    };
    view! {
        <div class="prose">
            <Keyed key=move || text.get() let:text>
                {markup::blocks(&text).into_iter().map(block).collect_view()}
            </Keyed>
        </div>
    }
}

/// The sentence that says what just happened. Screen readers announce it, and a button reads it aloud.
#[component]
pub fn Narration(
    #[prop(into)] text: Signal<String>,
    /// What the button goes on to read, such as a question's options.
    #[prop(optional)]
    then_reads: String,
) -> impl IntoView {
    view! {
        <div class="narration">
            <ReadAloud text=move || text.get() + &then_reads />
            <div role="status">
                <Keyed key=move || text.get() let:text>
                    <p>
                        <Sentence text />
                    </p>
                </Keyed>
            </div>
        </div>
    }
}
