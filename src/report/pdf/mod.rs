//! The pdf report.
