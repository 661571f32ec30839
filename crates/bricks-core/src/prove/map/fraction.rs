//! Exact areas, and sums of very many of them.

use num_bigint::BigUint;
use num_integer::Integer;
use serde::Serialize;

use super::polygon::{Polygon, Triple};

/// It is reduced only to be read, as a common divisor of two long numbers is slow to find.
#[derive(Clone, Debug)]
pub(super) struct Fraction {
    over: BigUint,
    under: BigUint,
}

impl Fraction {
    pub fn new(over: u128, under: u128) -> Self {
        Self { over: over.into(), under: under.into() }
    }

    /// Twice the area, as triangles around the first corner.
    pub fn of(polygon: &Polygon) -> Self {
        let corners = polygon.corners().map(Triple::in_lowest_terms);
        let corners = Vec::from_iter(corners.map(|corner| corner.0.map(i128::from)));
        let mut area = Self::new(0, 1);
        for pair in corners[1..].windows(2) {
            let (p, q, r) = (corners[0], pair[0], pair[1]);
            let minor = |i: usize, j: usize| q[i] * r[j] - q[j] * r[i];
            let over = p[0] * minor(1, 2) + p[1] * minor(2, 0) + p[2] * minor(0, 1);
            let under = p[2] * q[2] * r[2];
            let common = over.gcd(&under);
            area.add(&Self::new((over / common) as u128, (under / common) as u128));
        }
        area
    }

    /// With a short `other`, the work is linear in the length of this one.
    pub fn add(&mut self, other: &Self) {
        let (times, rest) = self.under.div_rem(&other.under);
        if rest == BigUint::ZERO {
            self.over += times * &other.over;
            return;
        }
        let common = rest.gcd(&other.under);
        let lacking = &other.under / &common;
        self.over = &self.over * &lacking + &self.under / common * &other.over;
        self.under *= lacking;
    }

    pub fn plus(&self, other: &Self) -> Self {
        let over = &self.over * &other.under + &other.over * &self.under;
        Self { over, under: &self.under * &other.under }
    }

    /// What `whole` has more than this.
    pub fn short_of(&self, whole: &Self) -> Self {
        let over = &whole.over * &self.under - &self.over * &whole.under;
        Self { over, under: &self.under * &whole.under }
    }

    /// An empty whole has no share.
    pub fn share_of(&self, whole: &Self) -> Self {
        let under = (&self.under * &whole.over).max(1u8.into());
        Self { over: &self.over * &whole.under, under }
    }

    /// To four decimals, rounded down unless `is_upper_bound`.
    pub fn percent(&self, is_upper_bound: bool) -> String {
        let (millionths, rest) = (&self.over * 1_000_000u32).div_rem(&self.under);
        let millionths = u32::try_from(millionths).unwrap_or(u32::MAX)
            + u32::from(is_upper_bound && rest != BigUint::ZERO);
        format!("{}.{:04}", millionths / 10_000, millionths % 10_000)
    }

    pub fn in_lowest_terms(&self) -> String {
        let common = self.over.gcd(&self.under);
        format!("{}/{}", &self.over / &common, &self.under / &common)
    }

    pub fn share(&self, is_upper_bound: bool) -> Share {
        Share { percent: self.percent(is_upper_bound), fraction: self.in_lowest_terms() }
    }
}

/// A part of a map.
#[derive(Clone, Debug, Serialize)]
pub struct Share {
    /// To four decimals, rounded so that a bound stays one.
    pub percent: String,
    /// Exactly, in lowest terms, as in `1/4`.
    pub fraction: String,
}
