//! Runs the search that suits a family, under a budget, and makes a theorem of what it finds.

use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use bricks_syntax::{Error, Result};

use crate::family::AffineFamily;
use crate::known::Applied;
use crate::linear::progressions::Progression;
use crate::linear::{self, Point};
use crate::loops::{LoopCover, LoopFindings};
use crate::runs::needs_fixed_number;
use crate::search::{self, Cover, Findings, Gap, Line};
use crate::shortfall::blame_remainders;
use crate::theorem::Theorem;

/// The most cases that may be asked for.
const MOST_CASES: usize = 100_000;
/// How many cases a family of several variables gets, unless more are asked for.
const DEFAULT_CASES: usize = 100;
/// The budget, and what each case that is asked for adds. A unit is about a step of the solver.
const BUDGET: u64 = 1 << 26;
const BUDGET_PER_CASE: u64 = 1 << 18;
const FUEL_PER_UNIT: u64 = 100;

/// Proves what it can about a family whose moves are affine in its variables.
///
/// Its members are those of a sweep, but a variable that nothing bounds goes on for ever.
pub fn prove(family: &str) -> Result<Theorem> {
    let mut prover = Prover::new(family, None, None)?;
    Ok(Fuel::finish(|fuel| prover.theorem(fuel)))
}

enum Strategy {
    Line(Line),
    /// For the values of one variable that stretches have left.
    Loops(Findings, Box<LoopCover>),
    Cover(Cover),
    /// A known law gives the whole theorem.
    Law(Box<Applied>),
    /// Nothing but the case of one member is wanted.
    None,
}

/// [`prove`], resumable and with options.
pub struct Prover {
    family: AffineFamily,
    search: Strategy,
    at: Option<Point>,
    max_cases: usize,
    work: u64,
    budget: u64,
    is_stopped: bool,
    can_go_further: bool,
}

impl Prover {
    /// With `at`, as in `a=402,b=992,c=1000`, it gives only the case of that member.
    pub fn new(text: &str, at: Option<&str>, max_cases: Option<usize>) -> Result<Self> {
        let family = AffineFamily::read_with_runs(text)?;
        let at = at.map(|at| family.member(at)).transpose()?;
        match max_cases {
            Some(0) => Err(Error::invalid("At least one case must be asked for.")),
            Some(count) if count > MOST_CASES => {
                Err(Error::limit("Too many cases: the limit is 100,000."))
            }
            _ => Self::of(family, at, max_cases).map_err(|error| error.at(0..text.len())),
        }
    }

    pub(crate) fn of(
        family: AffineFamily,
        at: Option<Point>,
        asked: Option<usize>,
    ) -> Result<Self> {
        let max_cases =
            asked.unwrap_or(if family.names.len() == 1 { MOST_CASES } else { DEFAULT_CASES });
        let search = match (at, Applied::to(&family)) {
            (_, Some(law)) if !family.runs.is_empty() => Strategy::Law(law.into()),
            _ if !family.runs.is_empty() => return Err(needs_fixed_number()),
            (None, Some(law)) if law.is_whole(&family) => Strategy::Law(law.into()),
            _ if family.is_line() => Strategy::Line(Line::new(&family)),
            (Some(_), _) => Strategy::None,
            (None, _) => Strategy::Cover(Cover::new(&family, max_cases)),
        };
        let budget = BUDGET + BUDGET_PER_CASE * asked.unwrap_or(0) as u64;
        Ok(Self {
            family,
            search,
            at,
            max_cases,
            work: 0,
            budget,
            is_stopped: false,
            can_go_further: false,
        })
    }

    /// How many cases it has so far, before any are merged.
    pub fn progress(&self) -> usize {
        match &self.search {
            Strategy::Line(line) => line.found(),
            Strategy::Cover(cover) => cover.found(),
            Strategy::Loops(findings, loops) => findings.cases.len() + loops.found(),
            Strategy::Law(_) | Strategy::None => 0,
        }
    }

    /// Ends the search, so that the theorem is what has been proved so far.
    pub fn stop(&mut self) {
        self.is_stopped = true;
    }

    /// Whether asking for more cases would take the finished search further.
    pub fn can_go_further(&self) -> bool {
        self.can_go_further
    }

    /// The theorem. It is ready only once.
    pub fn theorem(&mut self, fuel: &mut Fuel) -> Poll<Theorem> {
        let mut has_more = true;
        while has_more && self.work < self.budget && !self.is_stopped {
            ready!(fuel.check());
            let before = self.work;
            has_more = match &mut self.search {
                Strategy::Line(line) => line.advance(&self.family.moves, &mut self.work),
                Strategy::Cover(cover) => cover.advance(&self.family, &mut self.work),
                Strategy::Loops(..) | Strategy::Law(_) | Strategy::None => false,
            };
            self.work += 100;
            fuel.charge((self.work - before) * FUEL_PER_UNIT);
        }
        if let Strategy::Loops(_, loops) = &mut self.search
            && !self.is_stopped
        {
            ready!(loops.advance(fuel));
        }
        let mut looped = LoopFindings::default();
        let mut findings = match std::mem::replace(&mut self.search, Strategy::None) {
            Strategy::Line(line) => {
                let findings = line.finish(&self.family.moves);
                self.search =
                    self.law_for_gaps(&findings).unwrap_or_else(|| self.loops_for_gaps(findings));
                return self.theorem(fuel);
            }
            Strategy::Law(law) => {
                return Poll::Ready(law.theorem(&self.family, self.at, self.max_cases));
            }
            Strategy::Loops(mut findings, loops) => {
                looped = loops.finish(Gap::Budget);
                findings.gaps.extend(looped.gap_regions());
                findings
            }
            Strategy::Cover(cover) => cover.finish(&self.family),
            Strategy::None => Findings::default(),
        };
        if let Some(member) = self.at.as_ref().filter(|_| !looped.certified.is_empty()) {
            let named = vec![linear::Region::only(member, 1)];
            findings = Findings { gaps: vec![(Gap::OneMember, named)], ..Findings::default() };
        } else if let Some(member) = &self.at {
            findings = self.only_at(member, findings);
        } else if findings.cases.len() > self.max_cases {
            let unlisted = findings.cases.drain(self.max_cases..);
            findings.left_out = unlisted.map(|case| case.clauses[0].clone()).take(3).collect();
            findings.agreements.clear();
            findings.gaps.push((Gap::CaseLimit, Vec::new()));
        }
        if !self.family.is_line()
            && let Some(law) = self.law_for_gaps(&findings)
        {
            self.search = law;
            return self.theorem(fuel);
        }
        blame_remainders(&self.family, &mut findings.gaps);
        for (gap, _) in &mut findings.gaps {
            if self.is_stopped && matches!(gap, Gap::Budget | Gap::CaseLimit) {
                *gap = Gap::Stopped;
            }
            let is_cut_short = *gap == Gap::CaseLimit || *gap == Gap::Budget && has_more;
            self.can_go_further |=
                is_cut_short && self.budget < BUDGET + BUDGET_PER_CASE * MOST_CASES as u64;
        }
        Poll::Ready(Theorem::new(self.family.clone(), findings, looped).summarised())
    }

    /// The search comes first, as it gives every nimber and its proofs are checked.
    fn law_for_gaps(&self, findings: &Findings) -> Option<Strategy> {
        findings.gaps.iter().find(|(gap, _)| *gap != Gap::OneMember)?;
        let law = Applied::to(&self.family).or_else(|| Applied::by_common_factor(&self.family));
        law.map(|law| Strategy::Law(law.into()))
    }

    fn loops_for_gaps(&self, mut findings: Findings) -> Strategy {
        // A class that was not tried may well have stretches, which make the plainer proof.
        let gaps = findings.gaps.extract_if(.., |(gap, _)| *gap != Gap::Budget && !self.is_stopped);
        let values = gaps.flat_map(|(_, regions)| regions).map(|region| Progression::of(&region));
        let loops = LoopCover::new(&self.family.moves, values, self.at.map(|member| member[0]));
        Strategy::Loops(findings, loops.into())
    }

    fn only_at(&self, member: &Point, Findings { cases, gaps, .. }: Findings) -> Findings {
        let is_whole = cases.len() == 1 && gaps.is_empty();
        let holding = cases
            .into_iter()
            .find(|case| case.clauses.iter().any(|clause| clause.contains(member)));
        let case = holding.or_else(|| search::case_at(&self.family, member));
        let gap = match &case {
            None => Some(Gap::Endless),
            Some(case) => {
                let covers =
                    |region: &linear::Region| region.without(&case.clauses[0], member).is_empty();
                let is_whole = is_whole
                    || matches!(&self.family.domain[..], [region] if case.clauses[0].contains(member) && covers(region));
                (!is_whole).then_some(Gap::OneMember)
            }
        };
        let named = vec![linear::Region::only(member, self.family.names.len())];
        let cases = Vec::from_iter(case.map(|case| search::Proved { example: *member, ..case }));
        Findings { cases, gaps: Vec::from_iter(gap.map(|gap| (gap, named))), ..Findings::default() }
    }
}
