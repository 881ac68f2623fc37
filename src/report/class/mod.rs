//! The class report.
