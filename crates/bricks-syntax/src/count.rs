//! Counts of heaps that may be too large for a JSON number.

use std::fmt;

use num_bigint::BigUint;
use serde::{Serialize, Serializer};

/// The last whole number before a double starts to skip some.
const LARGEST_EXACT: u64 = (1 << 53) - 1;

/// A count of any size. It is a number in JSON up to 2^53 − 1, and past that a string of digits.
/// It is displayed with commas between its thousands.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "number | string"))]
pub struct Count(#[serde(serialize_with = "exactly")] pub BigUint);

impl Count {
    /// The count of any kind of natural number.
    pub fn of(number: impl Into<BigUint>) -> Self {
        Self(number.into())
    }

    /// The count, or `u64::MAX` if it is more.
    pub fn saturated(&self) -> u64 {
        u64::try_from(&self.0).unwrap_or(u64::MAX)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.0.to_string();
        for (place, digit) in digits.char_indices() {
            let starts_group = place > 0 && (digits.len() - place).is_multiple_of(3);
            write!(f, "{}{digit}", if starts_group { "," } else { "" })?;
        }
        Ok(())
    }
}

/// Writes a number as a [`Count`] is written in JSON.
pub fn exactly<S: Serializer>(
    count: &(impl Clone + fmt::Display + TryInto<i64>),
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match count.clone().try_into() {
        Ok(count) if i64::unsigned_abs(count) <= LARGEST_EXACT => serializer.serialize_i64(count),
        _ => serializer.collect_str(count),
    }
}
