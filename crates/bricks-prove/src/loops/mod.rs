//! Theorems of one variable whose periods may be polynomials.
//!
//! The kernel finds the loops of one huge member, `lift` reads its numbers as formulas, and `check`
//! decides whether those prove anything. `certificate` is what passes between them, and out.

pub(crate) mod certificate;
mod check;
pub(crate) mod claim;
mod cover;
mod lift;
pub(crate) mod polynomial;
pub(crate) mod telling;
#[cfg(test)]
mod tests;

pub(crate) use cover::{LoopCase, LoopCover, LoopFindings, extended};
