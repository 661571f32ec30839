//! Counts the members of a template without visiting each, so that a huge one is refused at once.

use bricks_syntax::expression::scope::Scope;
use bricks_syntax::limits::FAMILY_MEMBERS;

use super::template::Template;

/// The most ranges worked out before the count is given up.
const MOST_STEPS: u32 = 2_200_000;

/// How many combinations of values the variables have, or some number past the limit.
///
/// It is `None` if the ranges are too tangled to count quickly.
pub(super) fn combinations(template: &Template) -> Option<u64> {
    let sums = vec![RunningSums::default(); template.loops.len()];
    Counter { template, scope: Scope::default(), sums, steps: 0 }.count(0)
}

struct Counter<'a> {
    template: &'a Template,
    scope: Scope,
    sums: Vec<RunningSums>,
    steps: u32,
}

/// The counts under the values `first`, `first + 1`, … of one variable, added up.
#[derive(Clone, Default)]
struct RunningSums {
    first: i64,
    totals: Vec<u128>,
}

impl Counter<'_> {
    fn count(&mut self, level: usize) -> Option<u64> {
        let loops = &self.template.loops;
        if level == loops.len() {
            return Some(1);
        }
        self.steps += 1;
        let range =
            self.template.range(level, &self.scope).ok().filter(|_| self.steps < MOST_STEPS)?;
        if range.is_empty() {
            return Some(0);
        }
        let (first, last) = range.into_inner();
        let matters = |outer: usize| {
            let slot = loops[outer].slot;
            loops[level + 1..].iter().any(|inner| inner.first.reads(slot) || inner.last.reads(slot))
        };
        if !matters(level) {
            return Some(self.count(level + 1)?.saturating_mul((last - first + 1) as u64));
        }
        // Where only this variable shapes the inner ranges, its sums serve every later visit.
        let sums = &mut self.sums[level];
        let reaches = (sums.first..sums.first + sums.totals.len() as i64).contains(&first);
        if !reaches || (0..level).any(matters) {
            *sums = RunningSums { first, totals: vec![0] };
        }
        let (start, end) = ((first - sums.first) as usize, (last - sums.first + 1) as u64);
        loop {
            let RunningSums { first, totals } = &self.sums[level];
            let known = (totals.len() as u64 - 1).min(end) as usize;
            let count = totals[known] - totals[start];
            if known as u64 == end || count > FAMILY_MEMBERS.into() {
                return Some(count.try_into().unwrap_or(u64::MAX));
            }
            self.scope[loops[level].slot] = first + known as i64;
            let total = totals[known] + u128::from(self.count(level + 1)?);
            self.sums[level].totals.push(total);
        }
    }
}
