//! Polygons in floating point, for drawing and for choosing where to look. They decide nothing.

pub type Place = [f64; 2];
/// The left, bottom, right and top of what is on show.
pub type Frame = [f64; 4];

pub(super) const EVERYWHERE: Frame = [-1e9, -1e9, 1e9, 1e9];

/// The part of a convex polygon where `height` is at least 0.
pub(super) fn cut(corners: Vec<Place>, height: impl Fn(&Place) -> f64) -> Vec<Place> {
    if corners.iter().all(|corner| height(corner) >= 0.0) {
        return corners;
    }
    let mut kept = Vec::new();
    for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        kept.extend((height(from) >= 0.0).then_some(*from));
        if (height(from) >= 0.0) != (height(to) >= 0.0) {
            let along = height(from) / (height(from) - height(to));
            kept.push([0, 1].map(|axis| from[axis] + along * (to[axis] - from[axis])));
        }
    }
    kept
}

pub(super) fn clipped(corners: Vec<Place>, window: Frame) -> Vec<Place> {
    window.into_iter().enumerate().fold(corners, |corners, (side, edge)| {
        cut(corners, |place| (place[side % 2] - edge) * if side < 2 { 1.0 } else { -1.0 })
    })
}

pub(super) fn area(corners: &[Place]) -> f64 {
    let Some(([x, y], rest)) = corners.split_first() else { return 0.0 };
    let twice =
        |two: &[Place]| (two[0][0] - x) * (two[1][1] - y) - (two[0][1] - y) * (two[1][0] - x);
    rest.windows(2).map(twice).sum::<f64>().abs() / 2.0
}
