//! What to say of a family that is not proved whole: the formulas so far, and what stands in the way.

use bricks_games::laws::table::WARD_SUM;
use bricks_kernel::Fuel;
use bricks_kernel::stretch::StretchSolver;

use crate::family::AffineFamily;
use crate::linear::{AffineForm, Region};
use crate::search::{Gap, MOST_CLASSES};
use crate::theorem::{Case, Status, Theorem};
use crate::wording::listed;

impl Theorem {
    /// Gives a partial theorem its summary.
    pub(crate) fn summarised(self) -> Self {
        let sentences = formulas(&self.cases).into_iter().chain(conjecture(&self.source));
        let summary = Vec::from_iter(sentences).join(" ");
        let is_wanted = self.status == Status::Partial && !summary.is_empty();
        Self { summary: is_wanted.then_some(summary), ..self }
    }
}

/// Which periods occur, those of the largest cases first.
fn formulas(cases: &[Case]) -> Option<String> {
    const MOST_NAMED: usize = 6;
    let mut periods: Vec<String> = Vec::new();
    let mut others = std::collections::BTreeSet::new();
    for Case { period, .. } in cases {
        match periods.contains(period) {
            false if periods.len() < MOST_NAMED => periods.push(period.clone()),
            false => drop(others.insert(period)),
            true => {}
        }
    }
    periods.extend(match others.len() {
        0 | 1 => others.first().map(|&period| period.clone()),
        count => Some(format!("one of {count} other formulas")),
    });
    let immediate = match cases.iter().filter(|case| case.preperiod == "0").count() {
        0 => "none".to_owned(),
        count if count == cases.len() => "all".to_owned(),
        count => count.to_string(),
    };
    let (count, periods) = (cases.len(), listed(&periods, "or"));
    (count > 1).then(|| {
        format!("In the {count} cases that are listed, the period is {periods}. The preperiod is 0 in {immediate} of them.")
    })
}

/// What the lab knows of two moves and their sum.
fn conjecture(family: &AffineFamily) -> Option<String> {
    let [a, b, sum] = family.moves[..] else { return None };
    (family.runs.is_empty() && sum == a + b).then(|| {
        let (text, source) = (WARD_SUM.text, WARD_SUM.source);
        format!("The lab has a formula for all these sets ({source}), which Bricks has not proved. {text}")
    })
}

/// Where the fixed moves have so long a period that the cases would be too many, gives that as the reason.
pub(crate) fn blame_remainders(family: &AffineFamily, gaps: &mut [(Gap, Vec<Region>)]) {
    const STEPS: u64 = 1 << 16;
    let fixed = family.moves.iter().filter_map(AffineForm::as_number).map(|take| take as u64);
    let growing = family.moves.iter().find(|take| take.has_variables());
    let Some(&growing) = growing.filter(|_| family.is_line() && !gaps.is_empty()) else { return };
    let mut fixed = Vec::from_iter(fixed);
    fixed.sort_unstable();
    let solver = (!fixed.is_empty()).then(|| StretchSolver::with_near(&fixed, 0, STEPS));
    let cycle = solver.and_then(|mut solver| Fuel::finish(|fuel| solver.cycle(fuel)));
    let Some(period) = cycle.and_then(|cycle| u64::try_from(cycle.period).ok()) else { return };
    let size = period.min(u32::MAX.into()) as usize;
    let is_too_fine = |region: &Region| {
        !region.is_bounded() && region.split_by_remainder(growing, size, MOST_CLASSES).is_none()
    };
    for (gap, regions) in gaps {
        let is_failure = matches!(gap, Gap::Endless | Gap::TooManyRuns | Gap::NoLoops);
        if is_failure && size > MOST_CLASSES && regions.iter().all(is_too_fine) {
            *gap = Gap::TooManyRemainders(period);
        }
    }
}
