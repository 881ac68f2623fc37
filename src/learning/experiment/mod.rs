//! Many machines at once.
