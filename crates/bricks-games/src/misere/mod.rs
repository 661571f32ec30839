//! Misère play, in which whoever cannot move wins. Its values do not add by XOR, so a sum is solved
//! by a theorem where its games have one, and otherwise by a search of whole positions.

pub(crate) mod heap;
pub(crate) mod kayles;
pub(crate) mod law;
pub(crate) mod queens;
pub(crate) mod search;

/// What stands before a game or a position in the notation.
pub(crate) const PREFIX: &str = "misere ";
