//! Misère play, in which whoever cannot move wins. Its values do not add by XOR, so a sum is solved
//! by a theorem where its games have one, and otherwise by a search of whole positions.

pub(crate) mod account;
pub(crate) mod heap;
mod kayles;
pub(crate) mod law;
pub(crate) mod queens;
mod search;
pub(crate) mod sum;

/// What stands before a game or a position in the notation.
pub(crate) const PREFIX: &str = "misere ";
