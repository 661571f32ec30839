//! Fills a plane of ratios with polygons that do not overlap, roughly the largest first.
//!
//! A tree of walls cuts the plane into cells, each within one polygon or still open. The open cell
//! with the most area in the window gives a member, and its polygon is taken out of every cell that
//! it meets. Floating point here only chooses where to look.

use std::collections::BinaryHeap;

use super::chart::Chart;
use super::check::{Law, law_throughout};
use super::polygon::{Homogeneous, Polygon};
use super::runs::Sequence;
use super::sketch::{EVERYWHERE, Frame, Place, area, clipped};
use crate::proof::MOST_RUNS;

/// Tiles are found only roughly in order, so this many more are proved than are shown.
pub(super) const SPARE: usize = 300;
/// How large the moves of a member are, so that it lies on no wall by chance.
const REACH: f64 = (1u64 << 42) as f64;

/// A polygon that the checker has passed.
#[derive(Clone, Debug)]
pub(super) struct Tile {
    pub polygon: Polygon,
    pub law: Law,
    /// It gives the sequence again, which is too long to keep.
    pub member: Homogeneous,
}

#[derive(Debug)]
enum Node {
    Open(Polygon),
    Within(usize),
    /// A wall, and the place of the node on its positive side. The other is the next.
    Split(Homogeneous, usize),
}

#[derive(Debug)]
pub(super) struct Tiling {
    pub chart: Chart,
    pub tiles: Vec<Tile>,
    /// The first are the roots, one for each part of the chart.
    nodes: Vec<Node>,
    /// Open cells by their share of the map within the window, halved for each member that failed.
    /// The bits of a positive float are in the same order as it.
    queue: BinaryHeap<(u64, usize)>,
    window: Frame,
    area: f64,
    random: fastrand::Rng,
}

impl Tiling {
    pub fn new(chart: Chart) -> Self {
        let mut tiling = Self {
            tiles: Vec::new(),
            nodes: chart.parts.iter().cloned().map(Node::Open).collect(),
            queue: BinaryHeap::new(),
            window: EVERYWHERE,
            area: chart.parts.iter().map(|part| area(&visible(part, EVERYWHERE))).sum(),
            random: fastrand::Rng::with_seed(0),
            chart,
        };
        (0..tiling.nodes.len()).for_each(|node| tiling.enqueue(node));
        tiling
    }

    /// From now on it works only within `window`.
    pub fn look_at(&mut self, window: Frame) {
        if window != self.window {
            self.window = window;
            self.queue.clear();
            (0..self.nodes.len()).for_each(|node| self.enqueue(node));
        }
    }

    fn enqueue(&mut self, node: usize) {
        if let Node::Open(cell) = &self.nodes[node] {
            let share = area(&visible(cell, self.window)) / self.area;
            self.queue.extend((share > 0.0).then_some((share.to_bits(), node)));
        }
    }

    /// Works on one cell. It is `false` when none that is left is worth an area of `finest`.
    pub fn advance(&mut self, finest: f64, work: &mut u64) -> bool {
        let is_worthwhile =
            |&&(share, _): &&(u64, usize)| f64::from_bits(share) * self.area > finest;
        let Some(&(share, node)) = self.queue.peek().filter(is_worthwhile) else { return false };
        self.queue.pop();
        let Node::Open(cell) = &self.nodes[node] else { return true };
        let (mut place, mut total) = ([0.0; 2], 0.0);
        for corner in visible(cell, self.window) {
            let weight = 0.02 + self.random.f64() * self.random.f64();
            (place, total) =
                ([0, 1].map(|axis| place[axis] + weight * corner[axis]), total + weight);
        }
        let member = self.member_near(place.map(|sum| sum / total));
        // A polygon of n stretches has about 1/n² of the map, so many more are not yet worth the work.
        let share = f64::from_bits(share);
        let allowed = ((32.0 + 1.5 / share.sqrt()) as usize).min(MOST_RUNS);
        *work += 100;
        self.tile_at(member, allowed, work);
        if matches!(self.nodes[node], Node::Open(_)) {
            self.queue.push(((share / 2.0).to_bits(), node));
        }
        true
    }

    /// The tiles from `first` on: each has its rough area within the window, and its place.
    pub fn sizes(&self, first: usize) -> impl Iterator<Item = (u64, usize)> {
        let size = |index: usize| area(&visible(&self.tiles[index].polygon, self.window)).to_bits();
        (first..self.tiles.len()).map(move |index| (size(index), index))
    }

    /// A huge member, very close to a place.
    pub fn member_near(&mut self, [x, y]: Place) -> Homogeneous {
        let w = (REACH * (0.5 + self.random.f64() / 2.0) / x.abs().max(y.abs()).max(1.0)).round();
        Homogeneous([x * w, y * w, w].map(|value| value as i64 + self.random.i64(-64..=64)))
    }

    /// The place of the tile that holds `member`, which is proved now if need be.
    pub fn tile_at(
        &mut self,
        member: Homogeneous,
        allowed: usize,
        work: &mut u64,
    ) -> Option<usize> {
        let Chart { moves, parts, .. } = &self.chart;
        let root = parts.iter().position(|part| part.contains(member))?;
        let mut node = root;
        while let Node::Split(wall, positive) = self.nodes[node] {
            node = positive + usize::from(wall.at(member) <= 0);
        }
        if let Node::Within(index) = self.nodes[node] {
            return self.tiles[index].polygon.contains(member).then_some(index);
        }
        let sequence = Sequence::of(moves, member, allowed, work)?;
        *work += (8 * sequence.runs.len() * moves.len()) as u64;
        let mut polygon = sequence.polygon(moves, member, parts[root].clone())?;
        let leaves = self.leaves_near(root, &polygon);
        for &leaf in &leaves {
            if let Node::Within(other) = self.nodes[leaf]
                && polygon.overlaps(&self.tiles[other].polygon)
            {
                let beyond = self.tiles[other].polygon.walls().filter(|wall| wall.at(member) < 0);
                let parts = beyond.filter_map(|wall| polygon.part(-wall));
                polygon = parts.max_by_key(|part| area(&visible(part, EVERYWHERE)).to_bits())?;
            }
        }
        let law =
            law_throughout(moves, &sequence, &polygon).filter(|_| polygon.contains(member))?;
        leaves.into_iter().for_each(|leaf| self.take_out(&polygon, leaf));
        self.tiles.push(Tile { polygon, law, member });
        Some(self.tiles.len() - 1)
    }

    /// Every cell that `polygon` meets, and a few more.
    fn leaves_near(&self, root: usize, polygon: &Polygon) -> Vec<usize> {
        let (mut ahead, mut leaves) = (vec![root], Vec::new());
        while let Some(node) = ahead.pop() {
            match self.nodes[node] {
                Node::Split(wall, positive) => {
                    ahead.extend((!polygon.implies(-wall)).then_some(positive));
                    ahead.extend((!polygon.implies(wall)).then_some(positive + 1));
                }
                _ => leaves.push(node),
            }
        }
        leaves
    }

    /// Gives the part of an open cell that lies in `polygon` to the next tile.
    fn take_out(&mut self, polygon: &Polygon, mut node: usize) {
        let mut cell = match &self.nodes[node] {
            Node::Open(cell) if cell.overlaps(polygon) => cell.clone(),
            _ => return,
        };
        let index = self.tiles.len();
        self.nodes[node] = Node::Within(index);
        for wall in polygon.walls() {
            let Some((outside, inside)) =
                cell.part(-wall).and_then(|out| Some((out, cell.part(wall)?)))
            else {
                continue;
            };
            self.nodes[node] = Node::Split(wall, self.nodes.len());
            (node, cell) = (self.nodes.len(), inside);
            self.nodes.extend([Node::Within(index), Node::Open(outside)]);
            self.enqueue(node + 1);
        }
    }

    #[cfg(test)]
    pub fn open_cells(&self) -> impl Iterator<Item = &Polygon> {
        self.nodes
            .iter()
            .filter_map(|node| if let Node::Open(cell) = node { Some(cell) } else { None })
    }
}

/// The corners of the part of `polygon` that is within `window`.
fn visible(polygon: &Polygon, window: Frame) -> Vec<Place> {
    clipped(polygon.sketch(), window)
}
