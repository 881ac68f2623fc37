//! The solver activity.
