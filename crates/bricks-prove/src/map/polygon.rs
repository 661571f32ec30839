//! Convex polygons in the plane of two ratios, in exact arithmetic.

use std::ops::{Add, Neg, Sub};

use num_integer::Integer;

use super::sketch::Place;

/// No term of a heap's formula is larger. A wall is a sum of at most four such formulas, so its
/// height at a corner fits in 64 bits.
pub(super) const LARGEST_TERM: i64 = 1 << 17;

/// A point `(x/w, y/w)` as `[x, y, w]`, or a linear formula as its terms in those three.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Homogeneous(pub [i64; 3]);

impl Homogeneous {
    pub const ZERO: Self = Self([0; 3]);

    pub fn at(self, point: Self) -> i64 {
        self.0[0] * point.0[0] + self.0[1] * point.0[1] + self.0[2] * point.0[2]
    }

    pub fn times(self, factor: i64) -> Self {
        Self(self.0.map(|term| term * factor))
    }

    pub fn is_small(self) -> bool {
        self.0.iter().all(|term| term.abs() <= LARGEST_TERM)
    }

    pub fn in_lowest_terms(self) -> Self {
        let common = self.0[0].gcd(&self.0[1]).gcd(&self.0[2]).max(1);
        Self(self.0.map(|term| term / common))
    }

    /// The point where two walls cross.
    fn crossing(self, other: Self) -> Self {
        let ([a, b, c], [d, e, f]) = (self.0, other.0);
        Self([b * f - c * e, c * d - a * f, a * e - b * d]).times((a * e - b * d).signum())
    }

    /// As [`at`](Self::at), for a point of any size.
    pub fn wide_at(self, point: Self) -> i128 {
        self.0.iter().zip(point.0).map(|(&term, at)| i128::from(term) * i128::from(at)).sum()
    }

    pub fn place(self) -> Place {
        [0, 1].map(|axis| self.0[axis] as f64 / self.0[2] as f64)
    }
}

impl Add for Homogeneous {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1], self.0[2] + other.0[2]])
    }
}

impl Neg for Homogeneous {
    type Output = Self;

    fn neg(self) -> Self {
        Self([-self.0[0], -self.0[1], -self.0[2]])
    }
}

impl Sub for Homogeneous {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

/// A corner, and the wall from it to the next one anticlockwise, which is positive inside.
#[derive(Clone, Copy, Debug)]
struct Side {
    corner: Homogeneous,
    wall: Homogeneous,
}

/// It is open, so its walls are no part of it, and it is never empty.
#[derive(Clone, Debug)]
pub(super) struct Polygon(Vec<Side>);

impl Polygon {
    /// The square where neither ratio is further than `reach` from 0.
    pub fn square(reach: i64) -> Self {
        let walls = [[0, 1, reach], [-1, 0, reach], [0, -1, reach], [1, 0, reach]].map(Homogeneous);
        let side =
            |i: usize| Side { corner: walls[i].crossing(walls[(i + 3) % 4]), wall: walls[i] };
        Self((0..4).map(side).collect())
    }

    pub fn corners(&self) -> impl Iterator<Item = Homogeneous> + Clone {
        self.0.iter().map(|side| side.corner)
    }

    pub fn walls(&self) -> impl Iterator<Item = Homogeneous> + Clone {
        self.0.iter().map(|side| side.wall)
    }

    /// Whether `formula` is at least 0 throughout. Unless it is 0 itself, it is then above 0.
    #[inline]
    pub fn implies(&self, formula: Homogeneous) -> bool {
        formula == Homogeneous::ZERO || self.corners().all(|corner| formula.at(corner) >= 0)
    }

    pub fn contains(&self, point: Homogeneous) -> bool {
        self.walls().all(|wall| wall.wide_at(point) > 0)
    }

    pub fn sketch(&self) -> Vec<Place> {
        self.corners().map(Homogeneous::place).collect()
    }

    /// Its whole point with the least `w` that `is_wanted`, unless that is too far to seek.
    pub fn least_point(&self, is_wanted: impl Fn(Homogeneous) -> bool) -> Option<Homogeneous> {
        const MOST_COLUMNS: usize = 1 << 22;
        let across = self.corners().map(|corner| corner.place()[0]);
        let (left, right) =
            (across.clone().fold(f64::MAX, f64::min), across.fold(f64::MIN, f64::max));
        let columns = (1..).flat_map(|w: i64| {
            let [first, last] = [(left * w as f64).floor(), (right * w as f64).ceil()];
            (first as i64..=last as i64).map(move |x| (x, w))
        });
        columns.take(MOST_COLUMNS).find_map(|(x, w)| {
            let floors = self.walls().filter(|wall| wall.0[1] > 0);
            let above =
                |wall: Homogeneous| (-wall.at(Homogeneous([x, 0, w]))).div_euclid(wall.0[1]) + 1;
            let points = (floors.map(above).max()?..).map(|y| Homogeneous([x, y, w]));
            points.take_while(|&point| self.contains(point)).find(|&point| is_wanted(point))
        })
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let is_beyond = |a: &Self, b: &Self| b.walls().any(|wall| a.implies(-wall));
        !is_beyond(self, other) && !is_beyond(other, self)
    }

    /// Keeps the part where `formula` is at least 0. It is `None` if that has no area.
    #[inline]
    pub fn require(&mut self, formula: Homogeneous) -> Option<()> {
        if !self.implies(formula) {
            *self = self.part(formula)?;
        }
        Some(())
    }

    /// The part where `wall` is above 0, if there is one.
    pub fn part(&self, wall: Homogeneous) -> Option<Self> {
        if self.implies(-wall) {
            return None;
        }
        let mut sides = Vec::with_capacity(self.0.len() + 1);
        for (index, &side) in self.0.iter().enumerate() {
            let next = self.0.get(index + 1).unwrap_or(&self.0[0]);
            let corner = || side.wall.crossing(wall);
            match (wall.at(side.corner).signum(), wall.at(next.corner).signum()) {
                (1, -1) => sides.extend([side, Side { corner: corner(), wall }]),
                (0, -1) => sides.push(Side { wall, ..side }),
                (-1, 1) => sides.push(Side { corner: corner(), ..side }),
                (-1, _) => {}
                _ => sides.push(side),
            }
        }
        Some(Self(sides))
    }
}
