use leptos::either::Either;
use leptos::prelude::*;

/// Builds its children anew whenever the key changes, and only then.
#[component]
pub fn Keyed<K, V>(
    key: impl Fn() -> K + Send + Sync + 'static,
    children: impl Fn(K) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    K: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let key = Memo::new(move |_| key());
    // Leptos would patch a view of the same type into the old elements, so the type takes turns.
    let mut is_left = false;
    move || {
        let key = key.get();
        let view = untrack(|| children(key));
        is_left = !is_left;
        if is_left { Either::Left(view) } else { Either::Right(view) }
    }
}
