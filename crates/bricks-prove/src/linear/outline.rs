//! A small box around a region, which tells most pairs apart at a glance.

use super::cone::Vector;
use super::{Point, Region};

const AXES: usize = 3;
const SCALE: i128 = 1 << 30;

/// The least and the largest share of each of the first variables in the sum of them all and 1,
/// rounded outwards. Shares keep a region convex, and bring infinity within reach.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outline([(i32, i32); AXES]);

impl Outline {
    const EVERYTHING: Self = Self([(i32::MIN, i32::MAX); AXES]);

    fn of_vector(vector: &Vector) -> Option<Self> {
        let is_plain = vector.iter().all(|coordinate| (0..1 << 90).contains(coordinate));
        let sum = Some(vector.iter()).filter(|_| is_plain)?.sum::<i128>().max(1);
        let share = |axis: usize| (vector[axis + 1] * SCALE / sum) as i32;
        Some(Self(std::array::from_fn(|axis| (share(axis), share(axis) + 1))))
    }

    pub fn of_point(point: &Point) -> Self {
        let vector =
            std::array::from_fn(|place| if place == 0 { 1 } else { point[place - 1].into() });
        Self::of_vector(&vector).unwrap_or(Self::EVERYTHING)
    }

    pub fn of(region: &Region) -> Self {
        let join = |Self(a): Self, Self(b): Self| {
            Self(std::array::from_fn(|axis| (a[axis].0.min(b[axis].0), a[axis].1.max(b[axis].1))))
        };
        let corners = region.cone.corners.iter().map(|corner| Self::of_vector(&corner.vector));
        let outline = corners.reduce(|a, b| Some(join(a?, b?))).flatten();
        outline.filter(|_| region.cone.lines.is_empty()).unwrap_or(Self::EVERYTHING)
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(true, |meets, (a, b)| meets & (a.0 <= b.1) & (b.0 <= a.1))
    }
}
