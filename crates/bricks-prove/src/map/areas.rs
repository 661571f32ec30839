//! How much of a plane of ratios is proved, and to do what.

use std::collections::BinaryHeap;
use std::fmt;

use bricks_syntax::{Error, Result, grouped};
use serde::Serialize;

use super::chart::{Chart, free_variables};
use super::fraction::{Area, Share};
use super::polygon::Homogeneous;
use super::tiling::{SPARE, Tiling};
use crate::family::AffineFamily;

const MOST_POLYGONS: usize = 5_000_000;
const DEFAULT_POLYGONS: usize = 10_000;
const REPORT_EVERY: usize = 10_000;
/// A cell of less area is not tried, so that a search ends where no member can be proved.
const FINEST: f64 = 1e-12;

/// Shares of all members of a family, as its moves grow without bound.
#[derive(Clone, Debug, Serialize)]
pub struct Areas {
    /// The moves, between braces.
    pub family: String,
    /// How many were proved. No two overlap.
    pub polygons: usize,
    /// The most stretches in the theorem of any of them.
    pub most_stretches: u32,
    /// What they cover.
    pub proved: Share,
    /// Where the least period is proved to be the sum of two different moves.
    pub sum_of_two_moves: Share,
    /// Where the preperiod is proved to be 0.
    pub immediately_periodic_at_least: Share,
    /// All but where the preperiod is proved to be more.
    pub immediately_periodic_at_most: Share,
}

/// Proves `polygons` polygons of a family of three variables, and adds up their areas exactly.
///
/// On the way, `report` is given what fewer polygons would have given. `goes_on` is told how many
/// there are so far, and may end the search early.
pub fn areas(
    family: &str,
    polygons: Option<usize>,
    mut report: impl FnMut(&Areas),
    mut goes_on: impl FnMut(usize) -> bool,
) -> Result<Areas> {
    let wanted = polygons.unwrap_or(DEFAULT_POLYGONS);
    if wanted == 0 {
        return Err(Error::invalid("At least one case must be asked for."));
    } else if wanted > MOST_POLYGONS {
        return Err(Error::limit("Too many polygons: the limit is 5,000,000."));
    }
    let family = AffineFamily::read(family)?;
    let (free, variables) = free_variables(&family);
    let free = free.try_into().map_err(|_| {
        Error::invalid("Areas need a family of three variables, such as {a,b,c} or {a,b,a+b,c}.")
    })?;
    let mut tiling = Tiling::new(Chart::new(&family, free, &variables)?);
    let mut count = 0;
    loop {
        count = wanted.min(count + REPORT_EVERY.max(count / 10 / REPORT_EVERY * REPORT_EVERY));
        let mut is_stopped = false;
        while !is_stopped && tiling.tiles.len() < count + SPARE && tiling.advance(FINEST, &mut 0) {
            is_stopped = !goes_on(tiling.tiles.len().min(wanted));
        }
        let areas = of_largest(&family, &tiling, count);
        if is_stopped || count == wanted || areas.polygons < count {
            return Ok(areas);
        }
        report(&areas);
    }
}

fn of_largest(family: &AffineFamily, tiling: &Tiling, count: usize) -> Areas {
    let moves = &tiling.chart.moves;
    let mut sizes = BinaryHeap::from_iter(tiling.sizes(0));
    let largest = std::iter::from_fn(|| sizes.pop()).take(count);
    let tiles = Vec::from_iter(largest.map(|(_, index)| &tiling.tiles[index]));
    let is_sum = |period: Homogeneous| {
        (0..moves.len()).any(|index| moves[..index].contains(&(period - moves[index])))
    };
    let whole = tiling.chart.area();
    let [mut immediate, mut late, mut others] = [0; 3].map(|none| Area::new(none, 1));
    for tile in &tiles {
        let area = Area::of(&tile.polygon);
        if tile.law.preperiod == Homogeneous::ZERO { &mut immediate } else { &mut late }.add(&area);
        if !is_sum(tile.law.period) {
            others.add(&area);
        }
    }
    let proved = immediate.plus(&late);
    Areas {
        family: family.set(),
        polygons: tiles.len(),
        most_stretches: tiles.iter().map(|tile| tile.law.stretches).max().unwrap_or(0),
        proved: proved.share_of(&whole).share(false),
        sum_of_two_moves: others.short_of(&proved).share_of(&whole).share(false),
        immediately_periodic_at_least: immediate.share_of(&whole).share(false),
        immediately_periodic_at_most: late.short_of(&whole).share_of(&whole).share(true),
    }
}

impl fmt::Display for Areas {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const LONGEST: usize = 40;
        let [polygons, stretches] = [self.polygons as u64, self.most_stretches.into()].map(grouped);
        let plural = if self.polygons == 1 { "" } else { "s" };
        writeln!(
            out,
            "{}: {polygons} polygon{plural}, of up to {stretches} stretches\n",
            self.family
        )?;
        for (name, Share { percent, fraction }) in [
            ("proved", &self.proved),
            ("the period is a sum of two moves", &self.sum_of_two_moves),
            ("immediately periodic, at least", &self.immediately_periodic_at_least),
            ("immediately periodic, at most", &self.immediately_periodic_at_most),
        ] {
            write!(out, "{name:32} {percent:>8}%  ")?;
            match fraction.split_once('/').filter(|_| fraction.len() > LONGEST) {
                Some((_, under)) => {
                    writeln!(out, "a denominator of {} digits", grouped(under.len() as u64))?
                }
                None => writeln!(out, "{fraction}")?,
            }
        }
        Ok(())
    }
}
