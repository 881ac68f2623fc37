//! The class activity.
