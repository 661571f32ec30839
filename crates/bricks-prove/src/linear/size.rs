//! How large a region is, and points within it. Floating point here only chooses where to look
//! and what to list first: every point is tested exactly.

use num_integer::Integer;

use super::cone::{Corner, Vector};
use super::{AffineForm, MOST_VARIABLES, Point, Region};

type Place = [f64; MOST_VARIABLES];

/// Orders regions by how many members they hold below a very large move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Size {
    /// The dimension of its directions to infinity, and of itself if it has none.
    dimensions: (usize, usize),
    /// The bits of a positive float, which are in the same order as it.
    volume: u64,
}

impl Size {
    pub fn halved(self) -> Self {
        Self { volume: (f64::from_bits(self.volume) / 2.0).to_bits(), ..self }
    }

    /// Its share of the regions of these sizes together.
    pub fn share_of(self, whole: &[Self]) -> f64 {
        let top = whole.iter().map(|size| size.dimensions).max();
        let volume = |size: &Self| match Some(size.dimensions) == top {
            true => f64::from_bits(size.volume),
            false => 0.0,
        };
        volume(&self) / whole.iter().map(volume).sum::<f64>().max(f64::MIN_POSITIVE)
    }
}

impl Region {
    pub fn is_bounded(&self) -> bool {
        self.cone.lines.is_empty() && self.directions().next().is_none()
    }

    pub fn is_bounded_in(&self, variable: usize) -> bool {
        let directions = self.directions().map(|corner| &corner.vector);
        directions.chain(&self.cone.lines).all(|vector| vector[variable + 1] == 0)
    }

    fn directions(&self) -> impl Iterator<Item = &Corner> {
        self.cone.corners.iter().filter(|corner| corner.vector[0] == 0)
    }

    fn vertices(&self) -> impl Iterator<Item = &Corner> {
        self.cone.corners.iter().filter(|corner| corner.vector[0] != 0)
    }

    /// The sizes of its parts, in each of which one move is the largest.
    pub fn sizes(&self, moves: &[AffineForm]) -> Vec<Size> {
        let is_largest = |&take: &AffineForm| moves.iter().all(|&other| self.implies(take - other));
        if self.is_bounded() || moves.iter().rev().any(is_largest) {
            return vec![self.size(moves)];
        }
        let parts = moves.iter().enumerate().map(|(index, &take)| {
            let mut part = self.clone();
            for (place, &other) in moves.iter().enumerate() {
                part.require((take - other).numerator() - i128::from(place < index));
            }
            part
        });
        parts.filter(|part| !part.is_empty()).map(|part| part.size(moves)).collect()
    }

    /// An unbounded region is measured up to where the largest of `moves` is 1. That is only rough
    /// unless the same move is the largest throughout.
    pub fn size(&self, moves: &[AffineForm]) -> Size {
        let is_bounded = self.is_bounded();
        let corners: Vec<&Corner> =
            if is_bounded { self.vertices().collect() } else { self.directions().collect() };
        let (mut dimension, mut volume) = (0, 0.0);
        simplices(&corners, self.cone.cuts, &mut Vec::new(), &mut |simplex| {
            let mut edges: Vec<Place> = simplex.iter().map(|vector| place(vector, moves)).collect();
            if let Some(origin) = edges.pop_if(|_| is_bounded) {
                edges.iter_mut().for_each(|edge| *edge = plus(edge, -1.0, &origin));
            }
            dimension = edges.len();
            volume += simplex_volume(edges);
        });
        let spacing: f64 = self.classes().iter().map(|class| class.modulus as f64).product();
        let dimensions = if is_bounded { (0, dimension) } else { (dimension, 0) };
        Size { dimensions, volume: (volume / spacing).to_bits() }
    }

    /// A point in general position, about `reach` out along each direction to infinity.
    pub fn sample(
        &self,
        moves: &[AffineForm],
        reach: f64,
        random: &mut fastrand::Rng,
    ) -> Option<Point> {
        const TRIES: usize = 64;
        // Offsets are from a whole point near a vertex, as a float cannot hold a huge move.
        let first = self.vertices().next()?.vector;
        let origin: [i128; MOST_VARIABLES] = std::array::from_fn(|i| first[i + 1] / first[0]);
        let offset = |vector: &Vector| -> Place {
            let shift =
                |i: usize| vector[i + 1].saturating_sub(origin[i].saturating_mul(vector[0]));
            std::array::from_fn(|i| shift(i) as f64 / vector[0] as f64)
        };
        let step =
            self.classes().iter().fold(1, |step: i128, class| step.lcm(&class.modulus.into()));
        (0..TRIES).find_map(|attempt| {
            let weights: Vec<f64> = self.vertices().map(|_| 0.2 + random.f64()).collect();
            let total: f64 = weights.iter().sum();
            let mut near = Place::default();
            for (corner, weight) in self.vertices().zip(weights) {
                near = plus(&near, weight / total, &offset(&corner.vector));
            }
            let mut point = origin;
            for Corner { vector, .. } in self.directions() {
                let direction = std::array::from_fn(|i| vector[i + 1] as f64);
                near = plus(&near, attempt as f64 * random.f64(), &direction);
                let strides =
                    reach * (0.3 + random.f64()) / (speed(&direction, moves) * step as f64);
                let times = strides.ceil() as i128 * step;
                for (value, coordinate) in point.iter_mut().zip(&vector[1..]) {
                    *value = value.checked_add(coordinate.checked_mul(times)?)?;
                }
            }
            let mut whole = Point::default();
            for (index, class) in self.classes().iter().enumerate() {
                let value = point[index].checked_add(near[index].round() as i128)?;
                let modulus = i128::from(class.modulus);
                let excess =
                    (value - i128::from(class.remainder) + modulus / 2).rem_euclid(modulus);
                whole[index] = (value - excess + modulus / 2).try_into().ok()?;
            }
            self.contains(&whole).then_some(whole)
        })
    }

    /// The least whole value of each variable at its vertices.
    pub fn lowest_values(&self) -> Point {
        std::array::from_fn(
            |index| if index < self.variables() { self.extent(index).0 as i64 } else { 0 },
        )
    }

    /// The least and largest whole values that a variable of a bounded region may have.
    pub fn extent(&self, variable: usize) -> (i128, i128) {
        let ends = self.vertices().map(|Corner { vector, .. }| {
            let (value, weight) = (vector[variable + 1], vector[0]);
            (-(-value).div_euclid(weight), value.div_euclid(weight))
        });
        ends.reduce(|(a, b), (c, d)| (a.min(c), b.max(d))).unwrap_or((0, -1))
    }
}

/// How fast the largest move grows in a direction.
fn speed(direction: &Place, moves: &[AffineForm]) -> f64 {
    let growth =
        |form: &AffineForm| dot(&form.terms.map(|term| term as f64), direction) / form.over as f64;
    let fastest = moves.iter().map(growth).fold(0.0, f64::max);
    if fastest > 0.0 { fastest } else { dot(direction, direction).sqrt() }
}

fn place(vector: &Vector, moves: &[AffineForm]) -> Place {
    let coordinates = std::array::from_fn(|index| vector[index + 1] as f64);
    let weight = if vector[0] == 0 { speed(&coordinates, moves) } else { vector[0] as f64 };
    coordinates.map(|coordinate| coordinate / weight)
}

fn dot(left: &Place, right: &Place) -> f64 {
    left.iter().zip(right).map(|(x, y)| x * y).sum()
}

fn plus(base: &Place, times: f64, other: &Place) -> Place {
    std::array::from_fn(|index| base[index] + times * other[index])
}

fn simplex_volume(mut edges: Vec<Place>) -> f64 {
    let mut volume = 1.0;
    while let Some(edge) = edges.pop() {
        let square = dot(&edge, &edge).max(f64::MIN_POSITIVE);
        volume *= square.sqrt() / (edges.len() + 1) as f64;
        edges.iter_mut().for_each(|other| *other = plus(other, -dot(other, &edge) / square, &edge));
    }
    volume
}

/// Cuts a face into simplices, by joining its first corner to each of its facets that lacks it.
fn simplices(
    face: &[&Corner],
    cuts: u32,
    apexes: &mut Vec<Vector>,
    visit: &mut impl FnMut(&[Vector]),
) {
    let Some(apex) = face.first() else { return visit(apexes) };
    let on = |cut: u32| face.iter().copied().filter(move |corner| corner.tight >> cut & 1 == 1);
    let shared = |cut: u32| on(cut).fold(u128::MAX, |shared, corner| shared & corner.tight);
    let whole = face.iter().fold(u128::MAX, |shared, corner| shared & corner.tight);
    let mut smaller: Vec<(u128, u32)> =
        (0..cuts).map(|cut| (shared(cut), cut)).filter(|(shared, _)| *shared != whole).collect();
    smaller.sort_unstable();
    smaller.dedup_by_key(|(shared, _)| *shared);
    apexes.push(apex.vector);
    for &(shared, cut) in &smaller {
        let is_facet = smaller.iter().all(|&(other, _)| other == shared || other & !shared != 0);
        if is_facet && apex.tight >> cut & 1 == 0 {
            simplices(&on(cut).collect::<Vec<_>>(), cuts, apexes, visit);
        }
    }
    apexes.pop();
}
