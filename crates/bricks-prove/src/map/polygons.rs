//! A plane of ratios, as the page asks about it.

use std::collections::BinaryHeap;

use bricks_syntax::Result;

use super::chart::Chart;
use super::fraction::Area;
use super::polygon::Homogeneous;
use super::runs::Sequence;
use super::sketch::{Frame, Place};
use super::spot::{Crossing, Placed, Spot, SpotCase};
use super::tiling::{SPARE, Tile, Tiling};
use super::{Aim, DrawnTile, Plan, Plane};
use crate::family::AffineFamily;
use crate::linear::{AffineForm, Point, Region};
use crate::proof::{MOST_RUNS, Part};
use crate::wording::{Condition, equation, plain};

/// A map proves no more than this, which keeps its memory within a few hundred megabytes.
const MOST_TILES: usize = 150_000;
/// A cell is not tried if it has less of the window than this: a twentieth of a pixel.
const FINEST: f64 = 1e-7;

#[derive(Debug)]
pub(super) struct Polygons {
    family: AffineFamily,
    tiling: Tiling,
    /// The tiles that were handed over, in that order, and their area.
    shown: Vec<usize>,
    proved: Area,
    /// The others that it has looked at, by size.
    waiting: BinaryHeap<(u64, usize)>,
}

impl Polygons {
    pub fn new(chart: Chart, family: AffineFamily) -> Self {
        let (tiling, proved) = (Tiling::new(chart), Area::new(0, 1));
        Self { family, tiling, shown: Vec::new(), proved, waiting: BinaryHeap::new() }
    }

    fn written(&self, formula: Homogeneous) -> String {
        self.tiling.chart.form(formula).written(&self.family.names)
    }

    fn is_member(&self, point: Homogeneous) -> bool {
        let member = self.tiling.chart.member(point);
        self.family.domain.iter().any(|region| region.contains(&member))
    }

    /// The tile at a place or, on a wall, one beside it.
    fn tile_near(&mut self, place: Place) -> Option<usize> {
        let member = self.tiling.member_near(place);
        self.tiling.tile_at(member, MOST_RUNS, &mut 0)
    }

    /// Some walls have ever more stretches beside them, and so no tile, but few on them.
    fn has_few_runs(&self, point: Homogeneous) -> bool {
        Sequence::of(&self.tiling.chart.moves, point, MOST_RUNS, &mut 0).is_some()
    }

    /// A member close to `place` whose `w` is a round number, and as small as can be.
    fn round_point(&self, [x, y, slack]: [f64; 3], tile: Option<usize>) -> Option<Homogeneous> {
        const STEPS: [[i64; 2]; 9] =
            [[0, 0], [1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, -1], [1, -1], [-1, 1]];
        let sizes = (1..=14).map(|power| 10i64.pow(power)).filter(|&w| w as f64 * slack >= 0.5);
        let mut points = sizes.flat_map(|w| {
            let [x, y] = [x, y].map(|ratio| (ratio * w as f64).round() as i64);
            STEPS.map(|[right, up]| Homogeneous([x + right, y + up, w]))
        });
        let is_inside =
            |point| tile.is_none_or(|tile| self.tiling.tiles[tile].polygon.contains(point));
        points.find(|&point| is_inside(point) && self.is_member(point))
    }

    fn case(&self, Tile { polygon, law, .. }: &Tile, wants_smallest: bool) -> SpotCase {
        let (chart, names) = (&self.tiling.chart, &self.family.names);
        let inside = polygon.walls().map(|wall| chart.form(wall.in_lowest_terms()) - 1);
        let region = Region::everything(names.len()).with_bounds(inside);
        let smallest = wants_smallest.then(|| polygon.least_point(|point| self.is_member(point)));
        SpotCase {
            condition: plain(&Condition::new(&[region], names).words()),
            preperiod: self.written(law.preperiod),
            period: self.written(law.period),
            stretches: law.stretches,
            outline: polygon.sketch(),
            has_remainders: false,
            share: Some(Area::of(polygon).share_of(&chart.area()).in_lowest_terms()),
            smallest: smallest.flatten().map(|point| self.family.set_at(&chart.member(point))),
        }
    }

    /// The first wall that lies on the way from one member to another.
    fn crossing(&mut self, from: Point, to: Homogeneous, next: &Placed) -> Option<Crossing> {
        let start = self.tiling.chart.point(&from)?;
        let tile = self.tile_near(start.place())?;
        let (tile, chart) = (&self.tiling.tiles[tile], &self.tiling.chart);
        tile.polygon.contains(start).then_some(())?;
        let height =
            |wall: Homogeneous, point: Homogeneous| wall.wide_at(point) as f64 / point.0[2] as f64;
        let way = |&wall: &Homogeneous| {
            (height(wall, start) / (height(wall, start) - height(wall, to))).to_bits()
        };
        let wall = tile.polygon.walls().filter(|wall| wall.wide_at(to) <= 0).min_by_key(way)?;
        let wall = chart.form(wall.in_lowest_terms());
        let (names, vanishes) =
            (&self.family.names, |length: AffineForm| length.is_multiple_of(&wall));
        let left = Placed { member: from, parts: &parts_of(tile, chart) };
        Some(left.crossing(next, &equation(wall, names), &vanishes, names))
    }
}

impl Plane for Polygons {
    fn plan(&self) -> Plan {
        let Chart { axes, parts, .. } = &self.tiling.chart;
        let [x, y, w] = axes.map(|axis| axis.written(&self.family.names));
        let w = if w.len() > 1 { format!("({w})") } else { w };
        let outline = Vec::from_iter(parts.iter().map(|part| part.sketch()));
        let along = |axis: usize| outline.iter().flatten().map(move |corner| corner[axis]);
        let [left, bottom] = [0, 1].map(|axis| along(axis).fold(f64::MAX, f64::min));
        let [right, top] = [0, 1].map(|axis| along(axis).fold(f64::MIN, f64::max));
        Plan {
            family: self.family.set(),
            sums: super::sums(&self.family),
            is_continuous: true,
            axes: [x, y].map(|name| format!("{name}/{w}")),
            frame: [left, bottom, right, top],
            outline,
        }
    }

    fn shown(&self) -> usize {
        self.shown.len()
    }

    fn advance(&mut self, window: Frame, wanted: usize, work: &mut u64) -> Option<bool> {
        let [left, bottom, right, top] = window;
        self.tiling.look_at(window);
        let count = self.tiling.tiles.len();
        if count >= self.shown.len() + wanted + SPARE {
            return Some(false);
        }
        let is_last = count >= MOST_TILES
            || !self.tiling.advance(FINEST * (right - left) * (top - bottom), work);
        is_last.then_some(true)
    }

    fn show(&mut self, first: usize, wanted: usize) -> (Vec<DrawnTile>, String) {
        self.waiting.extend(self.tiling.sizes(self.shown.len() + self.waiting.len()));
        for (_, index) in std::iter::from_fn(|| self.waiting.pop()).take(wanted) {
            self.proved.add(&Area::of(&self.tiling.tiles[index].polygon));
            self.shown.push(index);
        }
        let drawn = |&index: &usize| {
            let Tile { polygon, law, .. } = &self.tiling.tiles[index];
            DrawnTile {
                places: polygon.sketch().concat(),
                period: self.written(law.period),
                is_immediate: law.preperiod == Homogeneous::ZERO,
                stretches: law.stretches,
                has_remainders: false,
            }
        };
        let percent = self.proved.share_of(&self.tiling.chart.area()).percent(false);
        (self.shown[first..].iter().map(drawn).collect(), percent)
    }

    fn spot(&mut self, Aim { at, near, from }: &Aim) -> Result<Option<Spot>> {
        let named = at.as_deref().map(|at| self.family.member(at)).transpose()?;
        let named = named.and_then(|member| self.tiling.chart.point(&member));
        let place = named.map(Homogeneous::place).or(near.map(|[x, y, _]| [x, y]));
        let Some(place) = place.filter(|place| place.iter().all(|ratio| ratio.abs() <= 1e3)) else {
            return Ok(None);
        };
        let beside = self.tile_near(place);
        let Some(point) = named.or_else(|| self.round_point((*near)?, beside)) else {
            return Ok(None);
        };
        let tile = beside.map(|tile| self.tiling.tiles[tile].clone());
        let tile = tile.filter(|tile| tile.polygon.contains(point));
        let parts =
            tile.as_ref().map(|tile| parts_of(tile, &self.tiling.chart)).unwrap_or_default();
        let placed = Placed { member: self.tiling.chart.member(point), parts: &parts };
        let from = from.as_deref().and_then(|from| self.family.member(from).ok());
        let heaps =
            tile.as_ref().map(|Tile { law, .. }| [law.preperiod, law.preperiod + law.period]);
        Ok(Some(Spot {
            at: self.family.name_of(&placed.member),
            set: self.family.set_at(&placed.member),
            place: point.place(),
            case: tile.as_ref().map(|tile| self.case(tile, named.is_some())),
            is_on_wall: tile.is_none() && (beside.is_some() || self.has_few_runs(point)),
            runs: placed.runs(&self.family.names),
            period: heaps.unwrap_or_default().map(|heap| heap.wide_at(point) as f64),
            crossing: from.and_then(|from| self.crossing(from, point, &placed)),
        }))
    }
}

/// The stretches of a tile's theorem, as the prover states them.
pub(super) fn parts_of(Tile { law, member, .. }: &Tile, chart: &Chart) -> Vec<Part> {
    let runs = Sequence::of(&chart.moves, *member, MOST_RUNS, &mut 0).map(|found| found.runs);
    let (mut parts, seams) = (Vec::new(), [law.preperiod, law.preperiod + law.period]);
    for run in runs.unwrap_or_default() {
        let heaps = run.start.at(*member) + 1..run.end.at(*member);
        let seam = seams.into_iter().find(|seam| heaps.contains(&seam.at(*member)));
        let mut start = run.start;
        for end in seam.into_iter().chain([run.end]) {
            let length = chart.form(end - std::mem::replace(&mut start, end));
            parts.push(Part { block: vec![run.nimber], length });
        }
    }
    parts.truncate(law.stretches as usize);
    parts
}
