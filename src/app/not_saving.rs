use std::time::Duration;

use leptos::prelude::*;
use nimlab_core::store::StorageError;

use crate::context::{Visit, use_visit};

/// Room can come free at any time, since other pages of the host share it.
const BETWEEN_TRIES: Duration = Duration::from_secs(3);

/// Says so for as long as some work would not outlast a reload.
#[component]
pub fn NotSaving() -> impl IntoView {
    let Visit { store, text, .. } = use_visit();
    let problem = Memo::new(move |_| store.read().problem());
    Effect::new(move || {
        if problem.get() == Some(StorageError::Full)
            && let Ok(timer) = set_interval_with_handle(move || store.write().retry(), BETWEEN_TRIES)
        {
            on_cleanup(move || timer.clear());
        }
    });
    let message = move || match problem.get() {
        Some(StorageError::Blocked) => text.shell.storage_blocked(),
        Some(StorageError::Full) => text.shell.storage_full(),
        None => "",
    };
    view! { <div class="not-saving" role="status" prop:textContent=message></div> }
}
