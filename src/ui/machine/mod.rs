//! Machine.

mod setup_form;

pub use setup_form::SetupForm;
