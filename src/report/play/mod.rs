//! The play report.
