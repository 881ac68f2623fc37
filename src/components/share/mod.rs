//! The "Share" dialog.

mod dialog;
mod embed;
mod qr_code;

pub use dialog::ShareDialog;
