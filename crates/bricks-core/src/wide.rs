//! Counts of heaps that may be too large for a JSON number.

use std::fmt;

use serde::{Serialize, Serializer};

/// The last whole number before a double starts to skip some.
const LARGEST_EXACT: u64 = (1 << 53) - 1;

/// A count that is a number in JSON up to 2^53 − 1, and past that a string of digits.
/// It is displayed with commas between its thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "number | string"))]
pub struct Wide(#[serde(serialize_with = "exactly")] pub u128);

impl fmt::Display for Wide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            ..1000 => write!(f, "{}", self.0),
            count => write!(f, "{},{:03}", Self(count / 1000), count % 1000),
        }
    }
}

pub(crate) fn exactly<S: Serializer>(
    count: &(impl Copy + fmt::Display + TryInto<i64>),
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match (*count).try_into() {
        Ok(count) if i64::unsigned_abs(count) <= LARGEST_EXACT => serializer.serialize_i64(count),
        _ => serializer.collect_str(count),
    }
}
