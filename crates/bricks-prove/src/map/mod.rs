//! The cases of a family, drawn on the plane that it leaves.
//!
//! Three variables with no constant leave a plane of ratios, where each case is a polygon. Two
//! variables are a plane already, where each member is a square.

mod areas;
mod chart;
mod check;
mod fraction;
mod polygon;
mod polygons;
mod runs;
mod sketch;
mod spot;
mod squares;
#[cfg(test)]
mod tests;
mod tiling;

use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use bricks_syntax::Result;
use chart::{Chart, free_variables};
use polygons::Polygons;
use serde::{Deserialize, Serialize};
use sketch::{Frame, Place};
use squares::Squares;

use crate::family::AffineFamily;

pub use areas::{Areas, areas};
pub use fraction::Share;
pub use spot::{Spot, SpotCase};
pub use squares::case_on_plane;

/// The work after which a batch is handed over, however few tiles it has.
const BATCH_WORK: u64 = 1 << 21;
const FUEL_PER_UNIT: u64 = 30;

/// The plane of a family.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "TheoremPlan"))]
pub struct Plan {
    /// The moves, between braces.
    pub family: String,
    /// Whether it is a plane of ratios. Otherwise each whole point is a set.
    pub is_continuous: bool,
    /// The titles of its axes.
    pub axes: [String; 2],
    /// Its left, bottom, right and top.
    #[cfg_attr(feature = "typescript", tsify(type = "number[]"))]
    pub frame: Frame,
    /// The formula of each sum of two moves.
    pub sums: Vec<String>,
    /// Polygons that hold its members.
    #[cfg_attr(feature = "typescript", tsify(type = "number[][][]"))]
    pub outline: Vec<Vec<Place>>,
}

/// One case, as it is drawn.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "TheoremTile"))]
pub struct DrawnTile {
    /// The two coordinates of each corner, or else of each set.
    pub places: Vec<f64>,
    /// The formula of its period.
    pub period: String,
    /// Whether its preperiod is 0.
    pub is_immediate: bool,
    /// How many there are to the end of the first period.
    pub stretches: u32,
    /// Whether it depends on remainders.
    pub has_remainders: bool,
}

/// The next tiles of a map.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "TheoremBatch"))]
pub struct Batch {
    /// How many came before them.
    pub first: usize,
    /// The largest first.
    #[cfg_attr(feature = "typescript", tsify(type = "TheoremTile[]"))]
    pub tiles: Vec<DrawnTile>,
    /// The share of the map in all tiles so far, rounded down.
    pub percent: String,
    /// The work that it took.
    pub work: u32,
    /// Whether there is no more to be seen in this window.
    pub is_last: bool,
}

/// A place on a map, or a member.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "TheoremAim"))]
pub struct Aim {
    /// A member, as in `a=402,b=992,c=1000`.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub at: Option<String>,
    /// Otherwise two coordinates, and how far from them a member may lie.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub near: Option<[f64; 3]>,
    /// The member from which the point has come.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub from: Option<String>,
}

fn sums(AffineFamily { moves, names, .. }: &AffineFamily) -> Vec<String> {
    let pairs =
        (0..moves.len()).flat_map(|last| (0..last).map(move |first| moves[first] + moves[last]));
    pairs.map(|sum| sum.written(names)).collect()
}

/// What the two kinds of plane have in common.
trait Plane: std::fmt::Debug {
    fn plan(&self) -> Plan;
    /// How many tiles have been handed over.
    fn shown(&self) -> usize;
    /// Works towards `wanted` more tiles. It is `Some` when it has them, or `Some(true)` when
    /// there will be no more.
    fn advance(&mut self, window: Frame, wanted: usize, work: &mut u64) -> Option<bool>;
    /// Hands over at most `wanted` more. It gives the tiles from `first` on, and the share of all.
    fn show(&mut self, first: usize, wanted: usize) -> (Vec<DrawnTile>, String);
    fn spot(&mut self, aim: &Aim) -> Result<Option<Spot>>;
}

/// A map that grows as it is asked for more.
#[derive(Debug)]
pub struct Map {
    plane: Box<dyn Plane>,
    work: u64,
}

impl Map {
    /// It is `None` for one variable or a varying number of moves, and refuses with the reason where more leave no plane.
    pub fn new(family: &str) -> Result<Option<Self>> {
        let family = AffineFamily::read_with_runs(family)?;
        let (free, variables) = free_variables(&family);
        let plane: Box<dyn Plane> = match free[..] {
            [] | [_] => return Ok(None),
            _ if !family.runs.is_empty() => return Ok(None),
            [x, y] => Box::new(Squares::new(family, [x, y], variables)),
            [x, y, z] => {
                Box::new(Polygons::new(Chart::new(&family, [x, y, z], &variables)?, family))
            }
            _ => {
                return Err(chart::refusal(
                    &family,
                    "a flat picture can show at most three variables",
                ));
            }
        };
        Ok(Some(Self { plane, work: 0 }))
    }

    /// Its axes and outline.
    pub fn plan(&self) -> Plan {
        self.plane.plan()
    }

    /// Proves more within `window`, for a caller that has `known` tiles. One that has more than
    /// there are had them from another map, and starts again.
    pub fn more(&mut self, window: Frame, known: usize, fuel: &mut Fuel) -> Poll<Batch> {
        let shown = self.plane.shown();
        // Batches start small, so that the largest tiles are seen to come one by one.
        let wanted = 1 + shown / 4;
        let is_last = loop {
            ready!(fuel.check());
            let before = self.work;
            let outcome = self.plane.advance(window, wanted, &mut self.work);
            fuel.charge((self.work - before + 1) * FUEL_PER_UNIT);
            if outcome.is_some() || self.work >= BATCH_WORK {
                break outcome == Some(true);
            }
        };
        let first = if known > shown { 0 } else { known };
        let (tiles, percent) = self.plane.show(first, if is_last { usize::MAX } else { wanted });
        let work = std::mem::take(&mut self.work).try_into().unwrap_or(u32::MAX);
        Poll::Ready(Batch { first, tiles, percent, work, is_last })
    }

    /// The member at a place and its case, which is proved now if need be. Outside the family it is `None`.
    pub fn spot(&mut self, aim: &Aim) -> Result<Option<Spot>> {
        self.plane.spot(aim)
    }
}
