//! The print activity.
