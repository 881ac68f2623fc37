//! The lab activity.
