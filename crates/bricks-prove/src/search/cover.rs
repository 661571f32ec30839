//! Covers a family of several variables with regions, the largest first.
//!
//! What is not yet covered is kept as cells. The largest cell gives a member, that member gives a
//! region, and the rest of the cell gives smaller cells. With no cell left, the theorem is complete.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use bricks_syntax::sorting::SharedSort;

use super::lift::Member;
use super::{Findings, Gap, MOST_STRETCHES, Proved, case_around, case_of_one, near_moves};
use crate::family::AffineFamily;
use crate::linear::{AffineForm, Outline, Point, Region, Size};

/// How large the moves of a member are, so that it lies on no wall by chance.
const REACH: f64 = (1u64 << 40) as f64;
/// How many members of an unbounded cell may fail before it is given up.
const MOST_FAILURES: u32 = 12;
/// How many stretches a member may have at first.
const FEW_STRETCHES: usize = 32;
/// The most cells that one difference of remainders may leave.
const MOST_CLASSES: i64 = 4_096;

#[derive(Debug)]
pub(crate) struct Cover {
    /// By priority, and then by age. Each has how many of its members have failed.
    cells: BTreeMap<(Size, Reverse<u64>), (Region, u32)>,
    made: u64,
    found: Vec<(Size, Proved)>,
    outlines: Vec<Outline>,
    /// For each number of stretches, the size of the largest region that has so many.
    records: BTreeMap<usize, Size>,
    /// The sizes of the `wanted` largest regions, the smallest on top.
    largest: BinaryHeap<Reverse<Size>>,
    wanted: usize,
    given_up: Option<Gap>,
    /// The cells that were given up.
    abandoned: Vec<Region>,
    random: fastrand::Rng,
}

impl Cover {
    pub fn new(family: &AffineFamily, wanted: usize) -> Self {
        let mut cover = Self {
            cells: BTreeMap::new(),
            made: 0,
            found: Vec::new(),
            outlines: Vec::new(),
            records: BTreeMap::new(),
            largest: BinaryHeap::new(),
            wanted,
            given_up: None,
            abandoned: Vec::new(),
            random: fastrand::Rng::with_seed(0),
        };
        cover.add_cells(family.domain.iter().cloned(), &family.moves);
        cover
    }

    pub fn found(&self) -> usize {
        self.largest.len()
    }

    fn add_cells(&mut self, cells: impl IntoIterator<Item = Region>, moves: &[AffineForm]) {
        for cell in cells.into_iter().filter(|cell| !cell.is_empty()) {
            self.queue(cell.size(moves), cell, 0);
        }
    }

    fn queue(&mut self, priority: Size, cell: Region, failures: u32) {
        self.made += 1;
        self.cells.insert((priority, Reverse(self.made)), (cell, failures));
    }

    /// Whether no cell is likely to hold a region larger than those in hand.
    fn has_enough(&self) -> bool {
        let least = self.largest.peek().filter(|_| self.largest.len() == self.wanted);
        let next = self.cells.last_key_value();
        least.zip(next).is_some_and(|(least, ((size, _), _))| *size <= least.0.halved())
    }

    /// Works on one cell. It is `false` when there is no more to do.
    pub fn advance(&mut self, family: &AffineFamily, work: &mut u64) -> bool {
        if self.has_enough() {
            return false;
        }
        let Some(((priority, _), (cell, failures))) = self.cells.pop_last() else { return false };
        let moves = &family.moves[..];
        *work += (64 << cell.variables()) + self.found.len() as u64 / 8;
        let allowed = self.stretches_allowed(priority, failures);
        let sample = match only_point(&cell) {
            Some(point) if !cell.contains(&point) => return true,
            point => {
                point.or_else(|| cell.sample(moves, REACH, &mut self.random)).ok_or(Gap::NoArgument)
            }
        };
        match sample
            .and_then(|point| Ok((point, self.region_at(family, &cell, &point, allowed, work)?)))
        {
            Ok((point, index)) => {
                let rest = cell.without(&self.found[index].1.clauses[0], &point);
                *work += (16 << cell.variables()) * rest.len() as u64;
                self.add_cells(rest, moves);
            }
            Err(Gap::Endless) if allowed < MOST_STRETCHES => {
                self.queue(priority.halved(), cell, failures + 1)
            }
            Err(_) if cell.is_bounded() && widest(&cell).0 != 0 => {
                let (width, variable) = widest(&cell);
                let upper =
                    AffineForm::variable(variable) - (cell.extent(variable).1 - (width - 1) / 2);
                self.add_cells(
                    [cell.and(upper), cell.and(-upper - 1)].into_iter().filter(|_| width > 0),
                    moves,
                );
            }
            Err(_) if !cell.is_bounded() && failures < MOST_FAILURES => {
                self.queue(priority.halved(), cell, failures + 1)
            }
            Err(gap) => {
                self.given_up = Some(gap);
                self.abandoned.push(cell);
            }
        }
        true
    }

    /// More stretches mean a smaller region and more work. So a member may have a few more than
    /// any region as large as its cell has had, and twice as many with each failure.
    fn stretches_allowed(&self, cell: Size, failures: u32) -> usize {
        let least = cell.halved();
        let most =
            self.records.iter().rfind(|(_, size)| **size >= least).map_or(0, |(&count, _)| count);
        (FEW_STRETCHES.max(most + most / 4) << failures).min(MOST_STRETCHES)
    }

    /// The place in `found` of a region that holds `point`.
    fn region_at(
        &mut self,
        family: &AffineFamily,
        cell: &Region,
        point: &Point,
        most_stretches: usize,
        work: &mut u64,
    ) -> Result<usize, Gap> {
        if let Some((index, _)) =
            self.near(Outline::of_point(point)).find(|(_, region)| region.contains(point))
        {
            return Ok(index);
        }
        let moves = &family.moves[..];
        let member = Member { most_stretches, ..Member::new(moves, point).ok_or(Gap::TooLong)? };
        let within =
            family.domain.iter().find(|region| region.contains(point)).ok_or(Gap::NoArgument)?;
        // A block is only seen to repeat in a long stretch.
        let near = near_moves(&member);
        let near =
            if near > 0 && member.moves[near].0 < 16 * member.moves[near - 1].0 { 0 } else { near };
        let confine = |region| self.apart_from_others(region, point, moves);
        let case = case_around(moves, &member, near, within, work, confine).or_else(|gap| {
            let is_alone = most_stretches == MOST_STRETCHES && only_point(cell).is_some();
            is_alone.then(|| case_of_one(moves, point, cell.variables(), work)).flatten().ok_or(gap)
        })?;
        let size = case.clauses[0].size(moves);
        let record = self.records.entry(case.shape.parts().count()).or_default();
        *record = size.max(*record);
        self.outlines.push(Outline::of(&case.clauses[0]));
        self.largest.push(Reverse(size));
        if self.largest.len() > self.wanted {
            self.largest.pop();
        }
        // A region that is already too small to be shown need not keep its argument.
        let is_shown = self.largest.peek().is_some_and(|least| size >= least.0);
        self.found
            .push((size, if is_shown { case } else { Proved { pieces: Vec::new(), ..case } }));
        Ok(self.found.len() - 1)
    }

    /// The regions found so far that may meet something with this outline, and their places.
    fn near(&self, outline: Outline) -> impl Iterator<Item = (usize, &Region)> {
        let near = self.outlines.iter().enumerate().filter(move |(_, other)| other.meets(&outline));
        near.map(|(index, _)| (index, &self.found[index].1.clauses[0]))
    }

    /// Cuts `region` back until it meets none that was found before. It keeps `point`, which none holds.
    fn apart_from_others(
        &self,
        mut region: Region,
        point: &Point,
        moves: &[AffineForm],
    ) -> Option<Region> {
        for (_, other) in self.near(Outline::of(&region)) {
            if region.misses(other) {
                continue;
            }
            let broken = other.bounds().iter().filter(|bound| bound.numerator_at(point) < 0);
            match broken.map(|&bound| region.and(-bound - 1)).max_by_key(|part| part.size(moves)) {
                Some(part) => region = part,
                None => {
                    for (variable, class) in other.classes().iter().enumerate() {
                        region.require_remainder(
                            AffineForm::variable(variable),
                            class.modulus as usize,
                            point,
                        )?;
                    }
                }
            }
        }
        region.classes().iter().all(|class| class.modulus <= MOST_CLASSES).then_some(region)
    }

    /// A few simple conditions that no listed case meets, and the largest such part of the family.
    fn left_out(&self, unlisted: &[(Size, Proved)], family: &AffineFamily) -> Vec<Region> {
        const SIMPLEST: usize = 3;
        const MOST_TRIED: usize = 48;
        let stated = |region: &Region| {
            let mut region = region.clone();
            region.simplify();
            region.sample(&family.moves, REACH, &mut fastrand::Rng::with_seed(0))?;
            self.found.iter().all(|(_, case)| case.clauses[0].misses(&region)).then_some(())?;
            let is_news =
                |&bound: &AffineForm| !family.domain.iter().all(|whole| whole.implies(bound));
            Some(region.with_bounds(region.bounds().iter().copied().filter(is_news)))
        };
        let weight = |region: &Region| {
            let terms = region.bounds().iter().flat_map(|bound| bound.terms);
            let moduli = region.classes().iter().map(|class| class.modulus);
            terms.chain(moduli).map(i64::unsigned_abs).sum::<u64>()
        };
        let unlisted = unlisted.iter().map(|(_, case)| &case.clauses[0]);
        let cells = self.cells.values().rev().map(|(cell, _)| cell);
        let mut all = Vec::from_iter(self.abandoned.iter().chain(cells).chain(unlisted));
        let largest = all.iter().take(MOST_TRIED).find_map(|region| stated(region));
        all.order_by(|region| weight(region));
        let mut simple = Vec::from_iter(all.into_iter().take(MOST_TRIED).filter_map(stated));
        simple.order_by(weight);
        simple.truncate(SIMPLEST);
        let is_short = |region: &Region| region.bounds().len() <= 2;
        let is_new = |region: &Region| simple.iter().all(|other| other.misses(region));
        let largest = largest.filter(|region| is_short(region) && is_new(region));
        simple.into_iter().chain(largest).collect()
    }

    pub fn finish(mut self, family: &AffineFamily) -> Findings {
        let moves = &family.moves[..];
        let gap = if self.found.len() > self.wanted || self.has_enough() {
            Some(Gap::CaseLimit)
        } else if self.cells.is_empty() {
            self.given_up
        } else {
            Some(Gap::Budget)
        };
        self.found.order_by(|(size, _)| Reverse(*size));
        let unlisted = self.found.split_off(self.wanted.min(self.found.len()));
        let left_out = gap.map(|_| self.left_out(&unlisted, family)).unwrap_or_default();
        let cases = self.found.into_iter().map(|(_, case)| {
            // The member that found it is huge, and a small one is easier to look at.
            let reaches = (2..20).map(|power| f64::from(1 << (2 * power).min(30)) * 4.0);
            let small = reaches
                .filter_map(|reach| case.clauses[0].sample(moves, reach, &mut self.random))
                .next();
            Proved { example: small.unwrap_or(case.example), ..case }
        });
        Findings {
            cases: cases.collect(),
            agreements: Vec::new(),
            gaps: Vec::from_iter(gap.map(|gap| (gap, Vec::new()))),
            left_out,
        }
    }
}

/// The width of a bounded cell along the variable where that is largest, and the variable.
/// It is negative if some variable has no whole value.
fn widest(cell: &Region) -> (i128, usize) {
    let widths = (0..cell.variables())
        .map(|variable| (cell.extent(variable).1 - cell.extent(variable).0, variable));
    widths.max_by_key(|&(width, _)| (width < 0, width)).unwrap_or_default()
}

/// The one whole point that a cell may have, if it has room for no more.
fn only_point(cell: &Region) -> Option<Point> {
    (cell.is_bounded() && widest(cell).0 == 0).then(|| cell.lowest_values())
}
