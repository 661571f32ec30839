//! The word-parallel machinery under [`Game`](super::Game) and sweeps.
//!
//! A kernel ([`planes`] or [`counts`]) writes a sequence onto a [`tape`] of bits, a [`stream`]
//! keeps that tape to a fixed size, and a [`search`] looks along it for a repeated [`window`].
//! [`lanes`] does all of that for many small sets at once, and [`triple`] for three moves.

mod counts;
pub(crate) mod lanes;
mod near;
mod planes;
pub mod search;
pub(crate) mod stream;
mod tape;
pub(crate) mod triple;
mod window;

/// Which sequence of a game to compute.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    /// The nimbers.
    #[default]
    Nimbers,
    /// 0 for a P-position and 1 for any other, which takes much less work.
    Outcomes,
}
