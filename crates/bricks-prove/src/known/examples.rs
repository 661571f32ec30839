//! A member to show for each case of a law, and roughly each case's share of the members.

use super::Applied;
use crate::family::AffineFamily;
use crate::linear::{AffineForm, Point, Region};

/// How many members of the family are tried, for the examples and for the shares.
const TRIED: usize = 1 << 14;

/// The point so many strides along each variable from the lowest values of a region.
fn offset(region: &Region, lowest: Point, mut strides: impl FnMut(usize) -> i64) -> Point {
    let mut point = lowest;
    for (index, class) in region.classes().iter().enumerate() {
        let first = lowest[index] + (class.remainder - lowest[index]).rem_euclid(class.modulus);
        point[index] = first + strides(index) * class.modulus;
    }
    point
}

impl Applied {
    /// For each case, the member tried that is nearest to the law's own example.
    pub fn examples(&self, family: &AffineFamily) -> Vec<Option<Point>> {
        let (count, each) = (family.names.len() as u32, TRIED / family.domain.len());
        let side =
            (1..=64i64).take_while(|side| side.pow(count) <= each as i64).last().unwrap_or(1);
        let distance = |member: &Point| -> i128 {
            let pairs = self.letters.iter().zip(self.statement.example).filter(|pair| pair.1 > 0);
            pairs.map(|(letter, ideal)| (letter.at(member) - i128::from(ideal)).abs()).sum()
        };
        let mut best = vec![None::<Point>; self.cases.len()];
        for region in &family.domain {
            let lowest = region.lowest_values();
            for number in 0..side.pow(count) {
                let near = offset(region, lowest, |index| number / side.pow(index as u32) % side);
                for member in self.at_boundaries(near).filter(|member| region.contains(member)) {
                    let Some(place) = self.case_at(&member) else { continue };
                    if best[place].is_none_or(|known| distance(&member) < distance(&known)) {
                        best[place] = Some(member);
                    }
                }
            }
        }
        best
    }

    /// A point, and the next ones at which the remainder is on a boundary of a case. A large modulus puts those far away.
    fn at_boundaries(&self, point: Point) -> impl Iterator<Item = Point> {
        let sides = self.cases.iter().flat_map(|case| case.when.iter().flatten());
        let moved = move |&(_, side): &(&str, AffineForm)| {
            let [number, modulus] = self.remainder?;
            let variable = number.terms.iter().rposition(|&term| term == 1)?;
            let size = Some(modulus.at(&point)).filter(|&size| size > 64)?;
            let ahead = (side.at(&point) - number.at(&point)).rem_euclid(size);
            let mut moved = point;
            moved[variable] = (i128::from(point[variable]) + ahead).try_into().ok()?;
            Some(moved)
        };
        [point].into_iter().chain(sides.filter_map(moved))
    }

    /// Each case's share of some large members, drawn at random, to two decimal places.
    pub fn shares(&self, family: &AffineFamily) -> Vec<f64> {
        const REACH: i128 = 1 << 36;
        let random = &mut fastrand::Rng::with_seed(0);
        let (mut counts, mut all) = (vec![0.0; self.cases.len()], 0.0);
        for region in &family.domain {
            let lowest = region.lowest_values();
            let spans =
                Vec::from_iter(region.classes().iter().enumerate().map(|(index, class)| {
                    let (least, most) = region.extent(index);
                    let span = if region.is_bounded_in(index) { most - least } else { REACH };
                    span.clamp(0, REACH) as i64 / class.modulus
                }));
            for _ in 0..TRIED / family.domain.len() {
                let member = offset(region, lowest, |index| random.i64(0..=spans[index]));
                if region.contains(&member) {
                    all += 1.0;
                    self.case_at(&member).inspect(|&place| counts[place] += 1.0);
                }
            }
        }
        counts.iter().map(|count| (count / f64::max(all, 1.0) * 100.0).round() / 100.0).collect()
    }
}
