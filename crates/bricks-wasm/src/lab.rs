//! The boundary of `bricks_core::lab`.
