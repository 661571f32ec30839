use std::fmt;

use num_bigint::BigUint;
use serde::{Serialize, Serializer};

/// The size of a heap or of a nimber, of up to [`HEAP_DIGITS`](crate::limits::HEAP_DIGITS) digits.
///
/// It is a string in JSON, where a number would lose digits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Heap(pub BigUint);

impl Heap {
    /// The size, if it fits 64 bits.
    pub fn small(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl From<u64> for Heap {
    fn from(size: u64) -> Self {
        Self(size.into())
    }
}

impl From<BigUint> for Heap {
    fn from(size: BigUint) -> Self {
        Self(size)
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
