//! What the app gives every component.

pub mod link_error;
mod model;
mod notices;
mod offers;
mod preferences;
mod router;
mod screen_name;
mod stage;
mod visit;

pub use model::{Model, provide_model, use_model};
pub use notices::Notices;
pub use preferences::Preferences;
pub use router::{Arrival, Focus, Router};
pub use screen_name::{lesson_title, screen_name};
pub use visit::{Visit, use_text, use_visit};
