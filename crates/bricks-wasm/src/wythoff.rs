//! The boundary of `bricks_core::wythoff`.
