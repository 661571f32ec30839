use std::fmt;

use num_bigint::BigUint;
use serde::{Serialize, Serializer};

/// The size of a heap or of a nimber, of up to [`HEAP_DIGITS`](crate::limits::HEAP_DIGITS) digits.
///
/// It is a string in JSON, where a number would lose digits.
///
/// ```
/// let heap: bricks_core::Heap = "10^20 + 1".parse()?;
/// assert_eq!(heap.to_string(), "100000000000000000001");
/// # Ok::<(), bricks_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Heap(pub(crate) BigUint);

impl Heap {
    /// The size, if it fits 64 bits.
    pub fn small(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    pub(crate) fn remainder(&self, divisor: u64) -> u64 {
        u64::try_from(&self.0 % divisor).expect("a remainder is below its divisor")
    }
}

impl From<u64> for Heap {
    fn from(size: u64) -> Self {
        Self(size.into())
    }
}

impl fmt::Display for Heap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Binary for Heap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Binary::fmt(&self.0, f)
    }
}

impl Serialize for Heap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Who wins a position with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Outcome {
    /// The previous player: whoever is about to move loses.
    P,
    /// The next player: whoever is about to move wins.
    N,
    /// The budget was spent before either was proved.
    #[serde(rename = "unknown")]
    Unknown,
}
