//! Values of one variable, and the fewest conditions that name them.

use std::collections::BTreeMap;

use bricks_syntax::sorting::SharedSort;
use num_integer::Integer;

use super::{AffineForm, Class, Region};

/// `first`, `first + step` and so on, up to `last` or for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Progression {
    pub first: i64,
    pub last: Option<i64>,
    pub step: i64,
}

impl Progression {
    pub fn only(value: i64) -> Self {
        Self { first: value, last: Some(value), step: 1 }
    }

    /// For a region that is not empty.
    pub fn of(region: &Region) -> Self {
        let (first, last) = region.extent(0);
        let last = region.is_bounded().then_some(last as i64);
        Self { first: first as i64, last, step: region.classes()[0].modulus }
    }

    pub fn contains(self, value: i64) -> bool {
        (self.first..=self.last.unwrap_or(value)).contains(&value)
            && (value - self.first) % self.step == 0
    }

    pub fn is_single(self) -> bool {
        self.last == Some(self.first)
    }

    pub fn region(self) -> Region {
        let class = Class::of(self.first, if self.is_single() { 1 } else { self.step });
        let above = |value: i64| AffineForm::variable(0) - i128::from(value);
        let bounds = [above(self.first)].into_iter().chain(self.last.map(|last| -above(last)));
        Region::everything(1).within(0, class).with_bounds(bounds)
    }

    /// The range from the least to the largest of `all`, if each is all of its class within it.
    pub fn common_range(all: &[Self]) -> Option<(i64, Option<i64>)> {
        let first = all.iter().map(|one| one.first).min()?;
        let last = all.iter().map(|one| one.last).max()?;
        let reaches_last = |one: &Self| match (one.last, last) {
            (Some(own), Some(last)) => own + one.step > last,
            (own, last) => own == last,
        };
        all.iter()
            .all(|one| one.first - one.step < first && reaches_last(one))
            .then_some((first, last))
    }

    /// The same values, by moduli that are as small as can be.
    pub fn merged(all: &[Self]) -> Vec<Self> {
        let (mut merged, long): (Vec<Self>, Vec<Self>) =
            all.iter().partition(|one| one.is_single());
        let modulus = long.iter().fold(1, |modulus: i64, one| modulus.lcm(&one.step).min(1 << 30));
        if modulus > 1 << 14 {
            return all.to_vec();
        }
        let mut classes: BTreeMap<i64, Vec<Self>> = BTreeMap::new();
        for Self { first, last, step } in long {
            for first in (first..first + modulus).step_by(step as usize) {
                let last = last.map(|last| last - (last - first).rem_euclid(modulus));
                if last.is_none_or(|last| last >= first) {
                    classes.entry(first.rem_euclid(modulus)).or_default().push(Self {
                        first,
                        last,
                        step: modulus,
                    });
                }
            }
        }
        for step in (1..=modulus).filter(|step| modulus % step == 0) {
            for remainder in 0..step {
                let remainders = || (remainder..modulus).step_by(step as usize);
                while let Some(parts) = remainders()
                    .map(|r| classes.get(&r)?.last().copied())
                    .collect::<Option<Vec<_>>>()
                    && let Some((first, last)) = Self::common_range(&parts)
                {
                    remainders().for_each(|r| _ = classes.entry(r).or_default().pop());
                    merged.push(Self { first, last, step });
                }
            }
        }
        merged.order_by(|one| {
            (
                one.is_single(),
                one.step,
                if one.is_single() { one.first } else { one.first.rem_euclid(one.step) },
            )
        });
        merged
    }
}
