//! The kinds of game that a finite set of numbers gives. A family may be of any of them.

use super::HeapGame;

/// Subtraction games, all-but games, and the like.
#[derive(Debug)]
pub struct SetKind {
    /// What stands before the set in the notation, with its space.
    pub prefix: &'static str,
    /// The words that people type for that, the longer first.
    pub spellings: &'static [&'static str],
    /// The rules in words, with `{}` for the list of numbers.
    pub rules: &'static str,
    /// Whether its nimbers rise by a saltus in each period, and so have no largest.
    pub has_saltus: bool,
    /// Starts on the increasing numbers of a set.
    pub start: fn(&[u32]) -> Box<dyn HeapGame>,
}

impl SetKind {
    /// Whether it is the usual game, which alone has the vector kernels and the known laws.
    pub fn is_subtraction(&self) -> bool {
        self.prefix.is_empty()
    }
}

impl PartialEq for SetKind {
    fn eq(&self, other: &Self) -> bool {
        self.prefix == other.prefix
    }
}

impl Eq for SetKind {}
