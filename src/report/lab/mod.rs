//! The lab report.
