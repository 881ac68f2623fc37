//! The training report.
