//! The nimbers activity.
