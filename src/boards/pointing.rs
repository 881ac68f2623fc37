use leptos::attr::Attribute;
use leptos::prelude::*;

use crate::platform::events;

/// Listeners that keep `item` in `pointed_at` while a pointer or the keyboard's focus rests on their
/// element. Neither does after a tap.
pub fn pointing<T: Copy + Send + Sync + 'static>(pointed_at: RwSignal<Option<T>>, item: T) -> impl Attribute {
    // An element that is being removed may still lose the focus.
    let tell = move |is_here: bool| _ = pointed_at.try_set(is_here.then_some(item));
    view! {
        <{..}
            on:pointerenter=move |_| tell(true)
            on:pointerleave=move |_| tell(false)
            on:focus=move |event| tell(events::is_within(&event, ":focus-visible"))
            on:blur=move |_| tell(false)
        />
    }
}
