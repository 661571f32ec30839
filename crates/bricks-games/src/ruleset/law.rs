//! What is known of a game under misère play.

use crate::wythoff::Wythoff;

/// What is known of a game under misère play.
#[derive(Clone, Copy, PartialEq)]
pub enum Law {
    /// Tame, and fickle just where the nimber is 0 or 1. So is every game whose moves take amounts
    /// that do not depend on the heap.
    Exchange,
    /// The same for k-Wythoff with k ≥ 2, where a formula finds those two nimbers past the table.
    WideQueens(Wythoff),
    /// Tame, and fickle only at a few positions.
    Listed(&'static Endgame),
    /// Sibert and Conway's solution, which holds where the whole sum is Kayles.
    Kayles,
    Search,
}

#[derive(PartialEq)]
pub struct Endgame {
    /// Each fickle position, and whether its nimber is 1.
    pub positions: &'static [(&'static [u32], bool)],
    /// What sets them apart from other positions of nimber 0 or 1.
    pub clause: &'static str,
}

pub(crate) const CHOP: Law = Law::Listed(&Endgame {
    positions: &[(&[1, 1], false), (&[1, 2], true), (&[2, 1], true), (&[2, 2], false)],
    clause: ", with no board longer than 2",
});

pub(crate) const RIMS: Law = Law::Listed(&Endgame {
    positions: &[(&[0], false), (&[1], true), (&[1, 1], false)],
    clause: "",
});

#[rustfmt::skip]
pub(crate) const WYTHOFF: Law = Law::Listed(&Endgame {
    positions: &[(&[0, 0], false), (&[0, 1], true), (&[1, 0], true), (&[1, 2], false), (&[2, 1], false), (&[2, 2], true)],
    clause: ", with no heap of Wythoff's game above 2",
});
