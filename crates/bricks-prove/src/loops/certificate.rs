//! A proof by loops as plain data. docs/certificates.md describes its JSON, which is format 1.

use std::ops::{Add, Sub};

use serde::{Serialize, Serializer};

use super::polynomial::Polynomial;
use crate::linear::progressions::Progression;

/// A constant, the factor of the case's variable t, and that of each loop's counter from the outermost in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Formula(pub [i128; 5]);

impl Formula {
    pub fn number(value: i128) -> Self {
        Self([value, 0, 0, 0, 0])
    }

    pub fn times(self, factor: i128) -> Self {
        Self(self.0.map(|term| term * factor))
    }

    /// `values` are those of t and of the counters so far.
    pub fn at(self, values: &[i128]) -> i128 {
        self.0[0] + self.0[1..].iter().zip(values).map(|(term, value)| term * value).sum::<i128>()
    }
}

impl Add for Formula {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|place| self.0[place] + other.0[place]))
    }
}

impl Sub for Formula {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other.times(-1)
    }
}

impl Serialize for Formula {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let length = self.0.iter().rposition(|&term| term != 0).map_or(1, |last| last + 1);
        serializer.collect_seq(&self.0[..length])
    }
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Item {
    /// Writes so many equal chunks.
    Step(Formula),
    Loop {
        rounds: Formula,
        drift: Vec<i64>,
        body: Vec<Item>,
    },
}

/// How the nimbers go for each member `base + step * t`, from some t on.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct LoopProof {
    pub base: i64,
    /// How many heaps a chunk has.
    pub chunk: usize,
    /// Each ends when the oldest chunk of the window holds the heap before a period.
    pub programs: [Vec<Item>; 2],
    /// The place of that heap in that chunk.
    pub offsets: [usize; 2],
}

/// The least preperiod and period of some members. With no proof they are few, and each was computed.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct CertifiedCase {
    #[serde(flatten)]
    pub members: Progression,
    pub preperiod: Polynomial,
    pub period: Polynomial,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<LoopProof>,
}

#[derive(Serialize)]
pub(crate) struct Certificate<'a> {
    pub certificate: u32,
    pub bricks: &'static str,
    pub variable: char,
    pub moves: Vec<Polynomial>,
    /// The values that the cases claim to cover, and those of the family that they do not.
    pub members: Vec<Progression>,
    pub left_out: Vec<Progression>,
    pub cases: &'a [CertifiedCase],
}
