//! The training activity.
