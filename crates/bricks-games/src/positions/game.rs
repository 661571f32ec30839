//! A rule on positions as a part of a sum, and as a heap game where a position is one number.

use std::cmp::Reverse;
use std::sync::Arc;
use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use num_bigint::BigUint;

use super::rule::{Lister, PositionRule};
use super::search::PositionSearch;
use crate::ruleset::naming::{MoveName, Picture};
use crate::ruleset::{
    ArithmeticPeriod, Behaviour, Facts, HeapGame, Options, Progress, Ruleset, Value,
};

/// The most options that are listed: more than a search in misère play will take.
const MOST_LISTED: usize = 70_000;
/// By default a repeat is looked for in so many heaps, or in as many as so many steps reach.
const GLANCE: u64 = 10_000;
const GLANCE_STEPS: u64 = 1 << 28;

/// A part is one position, or several that a split has left, one after another.
pub(crate) struct RuleOnPositions {
    search: PositionSearch,
    /// In a rule on one number, the nimbers from heap 0, as far as a repeat was looked for.
    first_nimbers: Vec<u32>,
    max_heaps: Option<u64>,
    has_met_huge_heap: bool,
}

fn small(sizes: &[BigUint]) -> Option<Vec<i64>> {
    sizes.iter().map(|size| size.try_into().ok()).collect()
}

/// The positions of a split in increasing order, so that each sum is written in one way.
fn sorted(option: &[i64], numbers: usize) -> Vec<i64> {
    let mut positions: Vec<&[i64]> = Vec::new();
    for position in option.chunks(numbers) {
        positions.insert(positions.partition_point(|&other| other < position), position);
    }
    positions.concat()
}

/// The first `most` options of a part that are `wanted`, with those that take least first, and whether
/// those are all.
pub(super) fn list_options(
    rule: &PositionRule,
    part: &[i64],
    most: usize,
    wanted: &dyn Fn(&[i64]) -> bool,
) -> (Vec<Vec<i64>>, bool) {
    let (numbers, mut lister, mut is_whole) = (rule.numbers(), Lister::default(), true);
    let mut found = std::collections::BTreeSet::new();
    for (start, position) in (0..).step_by(numbers).zip(part.chunks(numbers)) {
        let listed = lister.list(rule, position, &mut |run| {
            if found.len() > most {
                return;
            }
            run.for_each(|option| {
                if found.len() <= most && wanted(option) {
                    let left = sorted(
                        &[&part[..start], option, &part[start + numbers..]].concat(),
                        numbers,
                    );
                    found
                        .insert((Reverse(left.iter().copied().fold(0, i64::saturating_add)), left));
                }
            });
        });
        is_whole &= listed.is_ok();
    }
    is_whole &= found.len() <= most;
    (found.into_iter().take(most).map(|(_, option)| option).collect(), is_whole)
}

impl RuleOnPositions {
    /// One of so many rules in a sum, which share one budget.
    pub fn new(rule: Arc<PositionRule>, sharers: usize) -> Self {
        let search = PositionSearch::new(rule, sharers);
        Self { search, first_nimbers: Vec::new(), max_heaps: None, has_met_huge_heap: false }
    }

    fn listed(&self, part: &[BigUint], wanted: &dyn Fn(&[i64]) -> bool) -> (Options<'_>, bool) {
        let list = |part: Vec<i64>| list_options(&self.search.rule, &part, MOST_LISTED, wanted);
        let (options, is_whole) = small(part).map(list).unwrap_or_default();
        let sizes =
            |option: Vec<i64>| option.into_iter().map(|size| BigUint::from(size as u64)).collect();
        (Box::new(options.into_iter().map(sizes)), is_whole)
    }

    fn listed_with(&self, part: &[BigUint], nimber: Option<&BigUint>) -> (Options<'_>, bool) {
        let nimber = nimber.map(|nimber| u32::try_from(nimber).unwrap_or(u32::MAX));
        self.listed(part, &|option| nimber.is_none() || self.search.nimber(option) == nimber)
    }
}

impl Ruleset for RuleOnPositions {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        self.listed_with(part, None).0
    }

    /// Only a single position is asked for these.
    fn options_to<'a>(&'a self, part: &'a [BigUint], nimber: &'a BigUint) -> Options<'a> {
        self.listed_with(part, Some(nimber)).0
    }

    fn may_miss_options(&self, part: &[BigUint], nimber: Option<&BigUint>) -> bool {
        !self.listed_with(part, nimber).1
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        let (Some(to), numbers) = (small(to), from.len()) else { return false };
        let to = sorted(&to, numbers);
        let is_it = |option: &[i64]| {
            option == to || option.len() > numbers && sorted(option, numbers) == to
        };
        self.listed(from, &is_it).0.next().is_some()
    }

    fn value(&self, part: &[BigUint]) -> Value {
        Value::of(small(part).and_then(|part| self.search.nimber(&part)))
    }

    fn prepare(&mut self, part: &[BigUint], fuel: &mut Fuel) -> Poll<()> {
        let Some(part) = small(part) else {
            self.has_met_huge_heap = true;
            return Poll::Ready(());
        };
        self.search.solve(&part, fuel).map(drop)
    }

    fn facts(&self) -> Facts<'_> {
        let rule = &self.search.rule;
        Facts {
            splits: rule.splits(),
            numbers: rule.numbers(),
            picture: Picture::Numbers,
            name_move: MoveName::in_heaps,
            ..Facts::PLAIN
        }
    }

    fn set_max_heaps(&mut self, max_heaps: u64) {
        self.max_heaps = Some(max_heaps);
        self.search.raise_budget(max_heaps);
        // A table of so many heaps may need larger ones too.
        if self.search.rule.numbers() > 1 {
            self.search.set_max_positions(max_heaps);
        }
    }

    fn progress(&self) -> Progress<'_> {
        let is_on_heaps = self.search.rule.numbers() == 1;
        Progress {
            searched: if is_on_heaps {
                self.first_nimbers.len() as u64
            } else {
                self.search.positions_met()
            },
            can_go_further: self.search.can_go_further()
                && (!self.has_met_huge_heap || !self.first_nimbers.is_empty()),
            fault: self.search.fault.as_ref(),
        }
    }
}

impl HeapGame for RuleOnPositions {
    /// Nothing here proves a period.
    fn behaviour(&mut self, fuel: &mut Fuel) -> Poll<Behaviour> {
        let end = self.max_heaps.unwrap_or(GLANCE).min(bricks_syntax::limits::TABLE_HEAPS) as usize;
        while self.first_nimbers.len() < end
            && (self.max_heaps.is_some() || self.search.steps < GLANCE_STEPS)
        {
            let Some(nimber) = ready!(self.search.solve(&[self.first_nimbers.len() as i64], fuel))
            else {
                break;
            };
            self.first_nimbers.push(nimber);
        }
        let searched = self.first_nimbers.len() as u64;
        Poll::Ready(Behaviour::Unproved {
            searched,
            seems: ArithmeticPeriod::seen_in(&self.first_nimbers),
        })
    }
}
