//! A polyhedron as its corners and its directions to infinity, cut by one inequality at a time
//! (Motzkin's double description).

use num_integer::Integer;

use super::{AffineForm, MOST_VARIABLES};

/// A weight, and then a coordinate for each variable. With weight 0 it is a direction; otherwise
/// it is the point of the coordinates divided by the weight.
pub(super) type Vector = [i128; MOST_VARIABLES + 1];

#[derive(Clone, Debug)]
pub(super) struct Corner {
    pub vector: Vector,
    /// A bit for each cut on whose boundary it lies.
    pub tight: u128,
}

/// A cut that would overflow is left out. That only makes the polyhedron larger, so what holds
/// throughout it still holds throughout the true one.
#[derive(Clone, Debug)]
pub(super) struct Cone {
    pub variables: usize,
    pub corners: Vec<Corner>,
    /// Directions in which it is unbounded both ways.
    pub lines: Vec<Vector>,
    pub cuts: u32,
}

impl Cone {
    pub fn everything(variables: usize) -> Self {
        let unit = |index| std::array::from_fn(|place| i128::from(place == index));
        // The first cut is that no weight is negative.
        let corners = vec![Corner { vector: unit(0), tight: 0 }];
        Self { variables, corners, lines: (1..=variables).map(unit).collect(), cuts: 1 }
    }

    pub fn is_empty(&self) -> bool {
        self.corners.iter().all(|corner| corner.vector[0] == 0)
    }

    /// The numerator of `form` at `vector`, times its weight.
    fn height(&self, form: &AffineForm, vector: &Vector) -> Option<i128> {
        let terms = form.terms[..self.variables].iter().zip(&vector[1..]);
        terms
            .into_iter()
            .try_fold(product(form.constant, vector[0])?, |sum, (&term, &coordinate)| {
                sum.checked_add(product(term.into(), coordinate)?)
            })
    }

    /// Whether `form` is above 0 throughout.
    pub fn is_positive(&self, form: &AffineForm) -> bool {
        let is_above = |Corner { vector, .. }: &Corner| {
            self.height(form, vector).is_some_and(|height| height >= vector[0].signum())
        };
        self.corners.iter().all(is_above)
            && self.lines.iter().all(|line| self.height(form, line) == Some(0))
            || self.is_empty()
    }

    /// Keeps the part where `form` is at least 0.
    pub fn cut(&mut self, form: &AffineForm) {
        if let Some(cone) = self.after_cut(form) {
            *self = cone;
        }
    }

    fn after_cut(&self, form: &AffineForm) -> Option<Self> {
        let bit = 1u128.checked_shl(self.cuts)?;
        let height = |vector: &Vector| self.height(form, vector);
        let heights: Vec<i128> =
            self.corners.iter().map(|corner| height(&corner.vector)).collect::<Option<_>>()?;
        let slopes: Vec<i128> = self.lines.iter().map(height).collect::<Option<_>>()?;
        let (mut corners, mut lines) = (Vec::new(), self.lines.clone());
        if let Some(index) = slopes.iter().position(|&slope| slope != 0) {
            // Slide everything along this line onto the boundary, and keep half of the line.
            let up = lines.remove(index).map(|coordinate| coordinate * slopes[index].signum());
            let slide = |vector: &Vector| level(&up, slopes[index].abs(), vector, height(vector)?);
            lines = lines.iter().map(slide).collect::<Option<_>>()?;
            for Corner { vector, tight } in &self.corners {
                corners.push(Corner { vector: slide(vector)?, tight: tight | bit });
            }
            corners.push(Corner { vector: up, tight: bit - 1 });
        } else {
            let placed = || self.corners.iter().zip(heights.iter().copied());
            for (above, high) in placed().filter(|(_, height)| *height >= 0) {
                let tight = above.tight | if high == 0 { bit } else { 0 };
                corners.push(Corner { vector: above.vector, tight });
                for (below, low) in placed().filter(|(_, low)| high > 0 && *low < 0) {
                    let shared = above.tight & below.tight;
                    let on_face =
                        self.corners.iter().filter(|other| other.tight & shared == shared);
                    if on_face.take(3).count() == 2 {
                        let vector = level(&above.vector, high, &below.vector, low)?;
                        corners.push(Corner { vector, tight: shared | bit });
                    }
                }
            }
        }
        Some(Self { variables: self.variables, corners, lines, cuts: self.cuts + 1 })
    }
}

/// Checking a product of 128 bits is slow, and rarely needed.
fn product(left: i128, right: i128) -> Option<i128> {
    match (i64::try_from(left), i64::try_from(right)) {
        (Ok(left), Ok(right)) => Some(i128::from(left) * i128::from(right)),
        _ => left.checked_mul(right),
    }
}

/// The combination of two vectors, given with their heights, that has height 0. `high` is positive.
fn level(above: &Vector, high: i128, other: &Vector, height: i128) -> Option<Vector> {
    let mut sum = Vector::default();
    for (place, coordinate) in sum.iter_mut().enumerate() {
        *coordinate = product(other[place], high)?.checked_sub(product(above[place], height)?)?;
    }
    let common = sum.iter().fold(0, |common: i128, coordinate| common.gcd(coordinate));
    Some(if common > 1 { sum.map(|coordinate| coordinate / common) } else { sum })
}
