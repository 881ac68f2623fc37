//! The solver report.
