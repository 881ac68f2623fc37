//! The play activity.
