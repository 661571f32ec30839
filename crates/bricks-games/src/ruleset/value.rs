use num_bigint::BigUint;

use crate::Outcome;

/// What is known of a nimber.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Nimber(BigUint),
    /// Only that it is not 0.
    Winning,
    Unknown,
}

impl Value {
    pub const ZERO: Self = Self::Nimber(BigUint::ZERO);

    pub fn of(nimber: Option<u32>) -> Self {
        nimber.map_or(Self::Unknown, |nimber| Self::Nimber(nimber.into()))
    }

    pub fn of_outcome(is_lost: bool) -> Self {
        if is_lost { Self::ZERO } else { Self::Winning }
    }

    /// The value of a sum.
    pub fn plus(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Nimber(a), Self::Nimber(b)) => Self::Nimber(a ^ b),
            (zero, value) | (value, zero) if *zero == Self::ZERO => value.clone(),
            _ => Self::Unknown,
        }
    }

    pub fn nimber(&self) -> Option<&BigUint> {
        if let Self::Nimber(nimber) = self { Some(nimber) } else { None }
    }

    pub fn outcome(&self) -> Outcome {
        match self {
            Self::Unknown => Outcome::Unknown,
            _ if *self == Self::ZERO => Outcome::P,
            _ => Outcome::N,
        }
    }
}
