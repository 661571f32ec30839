//! The boundary of `bricks_core::words`.
