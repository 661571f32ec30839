//! Exact areas, and sums of very many of them.

use num_bigint::BigUint;
use num_integer::Integer;
use serde::Serialize;

use super::polygon::{Homogeneous, Polygon};

/// It is reduced only to be read, as a common divisor of two long numbers is slow to find.
#[derive(Clone, Debug)]
pub(super) struct Area {
    numerator: BigUint,
    denominator: BigUint,
}

impl Area {
    pub fn new(numerator: u128, denominator: u128) -> Self {
        Self { numerator: numerator.into(), denominator: denominator.into() }
    }

    /// Twice the area, as triangles around the first corner.
    pub fn of(polygon: &Polygon) -> Self {
        let corners = polygon.corners().map(Homogeneous::in_lowest_terms);
        let corners = Vec::from_iter(corners.map(|corner| corner.0.map(i128::from)));
        let mut area = Self::new(0, 1);
        for pair in corners[1..].windows(2) {
            let (p, q, r) = (corners[0], pair[0], pair[1]);
            let minor = |i: usize, j: usize| q[i] * r[j] - q[j] * r[i];
            let numerator = p[0] * minor(1, 2) + p[1] * minor(2, 0) + p[2] * minor(0, 1);
            let denominator = p[2] * q[2] * r[2];
            let common = numerator.gcd(&denominator);
            area.add(&Self::new((numerator / common) as u128, (denominator / common) as u128));
        }
        area
    }

    /// With a short `other`, the work is linear in the length of this one.
    pub fn add(&mut self, other: &Self) {
        let (times, rest) = self.denominator.div_rem(&other.denominator);
        if rest == BigUint::ZERO {
            self.numerator += times * &other.numerator;
            return;
        }
        let common = rest.gcd(&other.denominator);
        let lacking = &other.denominator / &common;
        self.numerator = &self.numerator * &lacking + &self.denominator / common * &other.numerator;
        self.denominator *= lacking;
    }

    pub fn plus(&self, other: &Self) -> Self {
        let numerator = &self.numerator * &other.denominator + &other.numerator * &self.denominator;
        Self { numerator, denominator: &self.denominator * &other.denominator }
    }

    /// What `whole` has more than this.
    pub fn short_of(&self, whole: &Self) -> Self {
        let numerator = &whole.numerator * &self.denominator - &self.numerator * &whole.denominator;
        Self { numerator, denominator: &self.denominator * &whole.denominator }
    }

    /// An empty whole has no share.
    pub fn share_of(&self, whole: &Self) -> Self {
        let denominator = (&self.denominator * &whole.numerator).max(1u8.into());
        Self { numerator: &self.numerator * &whole.denominator, denominator }
    }

    /// To four decimals, rounded down unless `is_upper_bound`.
    pub fn percent(&self, is_upper_bound: bool) -> String {
        let (millionths, rest) = (&self.numerator * 1_000_000u32).div_rem(&self.denominator);
        let millionths = u32::try_from(millionths).unwrap_or(u32::MAX)
            + u32::from(is_upper_bound && rest != BigUint::ZERO);
        format!("{}.{:04}", millionths / 10_000, millionths % 10_000)
    }

    pub fn in_lowest_terms(&self) -> String {
        let common = self.numerator.gcd(&self.denominator);
        format!("{}/{}", &self.numerator / &common, &self.denominator / &common)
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
