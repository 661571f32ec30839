//! What an [`Explorer`](super::Explorer) finds.

use bricks_syntax::Heap;
use serde::Serialize;

use crate::Outcome;

/// Who wins a heap, and how.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct HeapVerdict {
    /// The heap.
    pub heap: Heap,
    /// Who wins.
    pub outcome: Outcome,
    /// The nimber. The outcome can be known without it.
    pub nimber: Option<Heap>,
    /// The winning moves.
    pub moves: Vec<WinningMove>,
    /// Whether there are more winning moves than are listed.
    pub more: bool,
}

/// A move to a P-position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct WinningMove {
    /// The bricks taken.
    pub take: Heap,
    /// The heap that is left, or the two heaps.
    pub leaves: Vec<Heap>,
}
