//! Polygons against each other, against calculation heap by heap, and against altered claims.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::chart::{Chart, free_variables};
use super::check::law_throughout;
use super::fraction::Area;
use super::polygon::{Homogeneous, Polygon};
use super::polygons::parts_of;
use super::runs::{Run, Sequence};
use super::tiling::{Tile, Tiling};
use crate::check::holds_at;
use crate::family::AffineFamily;
use crate::linear::AffineForm;
use crate::proof::{MOST_RUNS, Part, Shape};

const FAMILIES: [&str; 4] =
    ["{a,b,c}", "{a,b,a+b,c}", "{a,2b,a+2b+c}", "{a,b,c} where b < 2a or b > 3a"];

fn tiled(family: &str, count: usize) -> (AffineFamily, Tiling) {
    let family = AffineFamily::read(family).unwrap();
    let (free, variables) = free_variables(&family);
    let mut tiling =
        Tiling::new(Chart::new(&family, free.try_into().unwrap(), &variables).unwrap());
    while tiling.tiles.len() < count {
        assert!(tiling.advance(1e-12, &mut 0));
    }
    (family, tiling)
}

#[test]
fn no_two_polygons_overlap_and_with_the_rest_they_are_exactly_the_whole() {
    for (family, count) in FAMILIES.into_iter().zip([2_000, 300, 300, 300]) {
        let (_, tiling) = tiled(family, count);
        let polygons = Vec::from_iter(tiling.tiles.iter().map(|tile| &tile.polygon));
        for (index, polygon) in polygons.iter().enumerate() {
            let shared = |other: &&&Polygon| {
                other.walls().try_fold((*polygon).clone(), |both, wall| both.part(wall)).is_some()
            };
            assert_eq!(polygons[..=index].iter().filter(shared).count(), 1, "{polygon:?}");
        }
        let mut sum = Area::new(0, 1);
        polygons.into_iter().chain(tiling.open_cells()).for_each(|part| sum.add(&Area::of(part)));
        assert_eq!(sum.share_of(&tiling.chart.area()).in_lowest_terms(), "1/1", "{family}");
    }
}

/// `holds_at` applies the mex rule heap by heap, and tries every shorter period.
#[test]
fn each_theorem_holds_at_the_smallest_set_and_beside_each_corner() {
    let mut checked = 0;
    for family in FAMILIES {
        let (family, Tiling { chart, tiles, .. }) = tiled(family, 150);
        for tile @ Tile { polygon, law, .. } in &tiles {
            let least = polygon.least_point(|_| true).unwrap();
            let beside = polygon.corners().map(|corner| least + corner.in_lowest_terms().times(3));
            let (mut before, mut repeating) = (Vec::new(), parts_of(tile, &chart));
            while before.iter().map(|part: &Part| part.length).sum::<AffineForm>()
                != chart.form(law.preperiod)
            {
                before.push(repeating.remove(0));
            }
            let shape = Shape { before, repeating };
            assert_eq!(shape.period(), chart.form(law.period));
            for point in beside
                .chain([least])
                .filter(|&point| (law.preperiod + law.period).at(point) < 50_000)
            {
                assert!(holds_at(&family.moves, &shape, &chart.member(point)), "{point:?}");
                checked += 1;
            }
        }
    }
    assert!(checked > 2_000, "{checked}");
}

#[test]
fn an_altered_sequence_or_a_wider_polygon_is_rejected() {
    let (_, Tiling { chart: Chart { moves, parts, .. }, tiles, .. }) = tiled("{a,b,c}", 40);
    let mut widened = 0;
    for Tile { polygon, law, member } in &tiles {
        let sequence = Sequence::of(&moves, *member, MOST_RUNS, &mut 0).unwrap();
        let passes = |sequence: &Sequence| law_throughout(&moves, sequence, polygon).is_some();
        assert_eq!(law_throughout(&moves, &sequence, polygon), Some(*law));
        for index in 1..sequence.runs.len() {
            for nimber in (0..4).filter(|&nimber| nimber != sequence.runs[index].nimber) {
                let mut altered = sequence.clone();
                altered.runs[index].nimber = nimber;
                assert!(!passes(&altered));
            }
            // Every length stays positive, so only the mex rule can object.
            let [early, late] = [index - 1, index].map(|index| sequence.runs[index]);
            let mut altered = sequence.clone();
            let seam = early.start + late.length();
            (altered.runs[index - 1].end, altered.runs[index].start) = (seam, seam);
            assert!(seam == late.start || !passes(&altered));
        }

        let count = sequence.repeating().len();
        let twice: Vec<Run> = sequence.unrolled().take(sequence.runs.len() + count).collect();
        let Sequence { repeats_from, .. } = sequence;
        assert!(!passes(&Sequence { runs: twice.clone(), repeats_from }));
        assert!(!passes(&Sequence { runs: twice, repeats_from: repeats_from + count }));

        // Just beyond a wall, the checker must object wherever the sequence is another.
        for wall in polygon.walls() {
            let others = polygon.walls().filter(|&other| other != wall);
            let wider = others.fold(parts[0].clone(), |wider, other| wider.part(other).unwrap());
            let Some(beyond) = wider.part(-wall) else { continue };
            let middle = beyond.corners().fold(Homogeneous::ZERO, |sum, corner| sum + corner);
            let there = Sequence::of(
                &moves,
                middle.times(1 << 16) + Homogeneous([17, 301, 0]),
                500,
                &mut 0,
            );
            let ends =
                |sequence: &Sequence| Vec::from_iter(sequence.runs.iter().map(|run| run.end));
            if there.is_some_and(|there| ends(&there) != ends(&sequence)) {
                assert_eq!(law_throughout(&moves, &sequence, &wider), None);
                widened += 1;
            }
        }
    }
    assert!(widened > 60, "{widened}");
}
