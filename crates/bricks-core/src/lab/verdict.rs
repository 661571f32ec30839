use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};

use crate::subtraction::{Batch, Set};

/// How many sets each list of a [`Verdict`] holds.
const LISTED: usize = 10;

/// What became of a claim. It comes out the same in whatever order its parts are merged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[cfg_attr(feature = "typescript", tsify(rename = "ClaimVerdict"))]
#[non_exhaustive]
pub struct Verdict {
    /// Whether the claim holds for every set that was checked, which proves nothing of any other.
    /// It is `None` with no counterexample but some set unknown.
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
    /// The ten smallest counterexamples.
    #[cfg_attr(feature = "typescript", tsify(type = "Case[]"))]
    pub counterexamples: Vec<Case>,
    /// The ten smallest unknown sets.
    #[cfg_attr(feature = "typescript", tsify(type = "Case[]"))]
    pub unknown_sets: Vec<Case>,
}

/// A set that a [`Verdict`] lists. In JSON each figure is a field of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The set.
    pub set: Set,
    /// If it is solved, its `period` and `preperiod`, and the other figures if the claim uses any.
    pub figures: Vec<(String, i64)>,
    /// The family's variables: their least values, if the family has the set more than once.
    pub variables: Vec<(String, i64)>,
}

impl Case {
    /// A set with no figures or variables.
    pub fn new(set: Set) -> Self {
        Self { set, figures: Vec::new(), variables: Vec::new() }
    }
}

impl Serialize for Case {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("set", &self.set)?;
        self.figures.iter().try_for_each(|(name, value)| map.serialize_entry(name, value))?;
        if !self.variables.is_empty() {
            map.serialize_entry("variables", &Named(&self.variables))?;
        }
        map.end()
    }
}

struct Named<'a>(&'a [(String, i64)]);

impl Serialize for Named<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl Default for Verdict {
    fn default() -> Self {
        Self {
            holds: Some(true),
            checked: 0,
            premise_held: 0,
            failed: 0,
            unknown: 0,
            skipped: 0,
            counterexamples: Vec::new(),
            unknown_sets: Vec::new(),
        }
    }
}

impl Verdict {
    /// Adds the verdict on other sets.
    pub fn merge(&mut self, other: Self) {
        self.checked += other.checked;
        self.premise_held += other.premise_held;
        self.failed += other.failed;
        self.unknown += other.unknown;
        self.skipped += other.skipped;
        for (own, others) in [
            (&mut self.counterexamples, other.counterexamples),
            (&mut self.unknown_sets, other.unknown_sets),
        ] {
            others.into_iter().for_each(|case| offer(own, case));
        }
        self.settle();
    }

    pub(super) fn settle(&mut self) {
        self.holds = (self.failed > 0 || self.unknown == 0).then_some(self.failed == 0);
    }
}

/// Whether a set may be among the smallest. Writing out a [`Case`] allocates, so this comes first.
#[inline]
pub(super) fn contends(list: &[Case], batch: &Batch, index: usize) -> bool {
    let Some(Case { set: last, .. }) = list.get(LISTED - 1) else { return true };
    let (least, largest, size) = batch.outline(index);
    (largest, size, least) <= (last.largest(), last.moves().len(), last.moves()[0])
}

#[inline(never)]
pub(super) fn offer(list: &mut Vec<Case>, case: Case) {
    let place = list.iter().take_while(|listed| listed.set < case.set).count();
    match list.get_mut(place) {
        Some(listed) if listed.set == case.set => {
            let pairs = case.variables.iter().zip(&listed.variables);
            if pairs
                .map(|(new, old)| new.1 - old.1)
                .find(|&more| more != 0)
                .is_some_and(|more| more < 0)
            {
                *listed = case;
            }
        }
        _ => list.insert(place, case),
    }
    list.truncate(LISTED);
}
