use bricks_kernel::subtraction::Batch;
use bricks_syntax::Set;
use serde::{Deserialize, Serialize};

/// What became of a claim. It comes out the same in whatever order its parts are merged.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[cfg_attr(feature = "typescript", tsify(rename = "ClaimVerdict"))]
#[non_exhaustive]
pub struct Verdict {
    /// Whether the claim holds for every set that was checked, which proves nothing of any other.
    /// It is `None` with no counterexample but some set unknown, or no set tested.
    pub holds: Option<bool>,
    /// How many sets there are, the unknown ones included.
    pub checked: u64,
    /// How many are known to meet the premise. Every set does where there is none.
    pub premise_held: u64,
    /// How many are counterexamples.
    pub failed: u64,
    /// How many outlasted the budget, and are not ruled out by the premise.
    pub unknown: u64,
    /// How many candidates were not sets.
    pub skipped: u64,
    /// The smallest counterexamples: ten, unless more were asked for.
    #[cfg_attr(feature = "typescript", tsify(type = "Case[]"))]
    pub counterexamples: Vec<Case>,
    /// As many of the smallest unknown sets.
    #[cfg_attr(feature = "typescript", tsify(type = "Case[]"))]
    pub unknown_sets: Vec<Case>,
}

/// A set that a [`Verdict`] lists. In JSON each figure is a field of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Case {
    /// The set.
    pub set: Set,
    /// If it is solved, its `period` and `preperiod`, and the other figures if the claim uses any.
    #[serde(flatten, with = "tuple_vec_map")]
    pub figures: Vec<(String, i64)>,
    /// The family's variables: their least values, if the family has the set more than once.
    #[serde(default, skip_serializing_if = "Vec::is_empty", with = "tuple_vec_map")]
    pub variables: Vec<(String, i64)>,
}

impl Case {
    /// A set with no figures or variables.
    pub fn new(set: Set) -> Self {
        Self { set, figures: Vec::new(), variables: Vec::new() }
    }

    /// Whether a set may be among the `most` smallest. Writing out a case allocates, so this comes first.
    #[inline]
    pub(crate) fn contends(list: &[Self], most: usize, batch: &Batch, index: usize) -> bool {
        let (least, largest, size) = batch.outline(index);
        list.len() < most
            || list.last().is_some_and(|Self { set: last, .. }| {
                (largest, size, least) <= (last.largest(), last.moves().len(), last.moves()[0])
            })
    }

    /// Adds itself to a list of the `most` smallest.
    pub(crate) fn offer_to(self, list: &mut Vec<Self>, most: usize) {
        match list.binary_search_by(|listed| listed.set.cmp(&self.set)) {
            Ok(place) if self.variables < list[place].variables => list[place] = self,
            Ok(_) => {}
            Err(place) => list.insert(place, self),
        }
        list.truncate(most);
    }
}

impl Verdict {
    /// How many sets each list holds, unless more are asked for.
    #[doc(hidden)]
    pub const LISTED: usize = 10;

    /// Adds the verdict on other sets.
    pub fn merge(&mut self, other: Self) {
        self.merge_listing(other, Self::LISTED);
    }

    pub(crate) fn merge_listing(&mut self, other: Self, listed: usize) {
        self.checked += other.checked;
        self.premise_held += other.premise_held;
        self.failed += other.failed;
        self.unknown += other.unknown;
        self.skipped += other.skipped;
        for (own, others) in [
            (&mut self.counterexamples, other.counterexamples),
            (&mut self.unknown_sets, other.unknown_sets),
        ] {
            others.into_iter().for_each(|case| case.offer_to(own, listed));
        }
        self.settle();
    }

    /// Works out `holds` from the counts.
    #[doc(hidden)]
    pub fn settle(&mut self) {
        let is_decided = self.failed > 0 || self.unknown == 0 && self.premise_held > 0;
        self.holds = is_decided.then_some(self.failed == 0);
    }
}
