//! The nimbers report.
