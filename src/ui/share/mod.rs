//! Sharing.

use crate::activity::link::Link;

pub fn open() {}

/// Opens "Share" on a link to a trained machine.
pub fn open_machine(_link: Link) {}
