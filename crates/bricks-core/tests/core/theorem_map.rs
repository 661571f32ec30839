//! The map of a family's theorems, as the page and the command use it.

use bricks_prove::map::{Aim, DrawnTile, Map, Spot, areas, case_on_plane};

use crate::any_theorem::theorem;
use crate::support::{cycles, in_slices, test};

const WHOLE: [f64; 4] = [-1.0, -1.0, 999.0, 999.0];

fn map(family: &str) -> Map {
    Map::new(family).unwrap().unwrap()
}

/// At least `count` tiles, or all that there are, and their share.
fn grown(map: &mut Map, window: [f64; 4], count: usize) -> (Vec<DrawnTile>, String) {
    let mut tiles = Vec::new();
    loop {
        let (batch, _) = in_slices(50_000, |fuel| map.more(window, tiles.len(), fuel));
        assert_eq!(batch.first, tiles.len());
        tiles.extend(batch.tiles);
        if batch.is_last || tiles.len() >= count {
            return (tiles, batch.percent);
        }
    }
}

fn spot(map: &mut Map, at: &str, from: Option<&str>) -> Spot {
    let aim = Aim { at: Some(at.to_owned()), near: None, from: from.map(str::to_owned) };
    map.spot(&aim).unwrap().unwrap()
}

/// Whether the spot's preperiod and period are those that the solver by heaps finds.
fn agrees_with_solver(spot: &Spot) -> bool {
    let [start, end] = spot.period.map(|heap| heap as u64);
    cycles(&spot.set)[0] == (start, end - start)
}

#[test]
fn the_largest_polygon_is_a_quarter_and_a_thousand_hold_three_quarters() {
    let one = areas("{a,b,c}", Some(1), |_| {}, |_| true).unwrap();
    assert_eq!(
        (&*one.proved.fraction, &*one.immediately_periodic_at_most.fraction),
        ("1/4", "1/1")
    );
    let many = areas("{a,b,c}", Some(1_000), |_| {}, |_| true).unwrap();
    let percents =
        [&many.immediately_periodic_at_least, &many.proved, &many.immediately_periodic_at_most];
    let [least, proved, most] = percents.map(|share| share.percent.parse::<f64>().unwrap());
    assert!(
        proved > 74.0 && least > 51.0 && (most - least + proved - 100.0).abs() < 1e-3,
        "{many}"
    );
    assert_eq!(many.sum_of_two_moves.fraction, many.proved.fraction);
    let (tiles, percent) = grown(&mut map("{a,b,c}"), [0.0, 0.0, 1.0, 1.0], 1);
    assert_eq!((tiles.len(), &*tiles[0].period, &*percent), (1, "a+c", "25.0000"));
}

#[test]
fn a_period_that_is_no_sum_of_two_moves_is_not_counted_as_one() {
    let found = areas("{a,b,a+b,c}", Some(200), |_| {}, |_| true).unwrap();
    let [sums, proved] =
        [&found.sum_of_two_moves, &found.proved].map(|share| share.percent.parse::<f64>().unwrap());
    assert!(0.0 < sums && sums < proved, "{found}");
}

#[test]
fn a_point_has_its_theorem_its_smallest_set_and_the_wall_that_it_crossed() {
    let (mut map, inside) = (map("{a,b,c}"), "a=402,b=992,c=1000");
    let case = spot(&mut map, inside, None).case.unwrap();
    assert_eq!((&*case.period, &*case.preperiod, case.stretches), ("a+b", "a+c", 12));
    // The inequalities are those that `prove --at` gives, without their walls.
    let holds = |[a, b, c]: [u32; 3]| b < c && 2 * a + c < 2 * b && 2 * c < 3 * a + b;
    let sets = (1..).flat_map(|c| (1..c).flat_map(move |a| (a..c).map(move |b| [a, b, c])));
    let [a, b, c] = sets.into_iter().find(|&set| holds(set)).unwrap();
    assert_eq!(case.smallest, Some(format!("{{{a},{b},{c}}}")));

    assert!(spot(&mut map, "a=410,b=990,c=1000", Some(inside)).crossing.is_none());
    let crossing = spot(&mut map, "a=335,b=992,c=1000", Some(inside)).crossing.unwrap();
    assert!(crossing.sentence.ends_with("3s of length 2c-3a-b grew from nothing."));
    // The sequence was 0^a 1^a 2^a 3^(c-2a).
    let crossing =
        spot(&mut map, "a=551,b=801,c=1000", Some("a=451,b=801,c=1000")).crossing.unwrap();
    assert_eq!(
        crossing.sentence,
        "At the border c = 2a, the stretch of 3s of length c-2a shrank to nothing."
    );
    assert_eq!(crossing.shrank, [3.0 * 451.0 + 98.0 / 2.0]);
    // The map looks to one side of a wall or the other, by chance.
    for _ in 0..8 {
        assert!(spot(&mut map, "a=5,b=10,c=12", None).is_on_wall);
    }
}

#[test]
fn every_place_gives_a_set_whose_period_is_that_of_the_solver() {
    let mut random = fastrand::Rng::with_seed(3);
    for (family, size) in [
        ("{a,b,c}", 1.0),
        ("{a,b,a+b,c}", 0.6),
        ("{1,b,c}", 90.0),
        ("{a,b,60}", 60.0),
        ("{a,b,c} where c = a+b", 50.0),
    ] {
        let (mut map, mut checked) = (map(family), 0);
        for _ in 0..150 {
            let near = Some([random.f64() * size, random.f64() * size, 1e-3]);
            let Some(spot) = map.spot(&Aim { near, ..Aim::default() }).unwrap() else { continue };
            if spot.case.is_some() && spot.period[1] < 1e6 {
                assert!(agrees_with_solver(&spot), "{}", spot.set);
                checked += 1;
            }
        }
        assert!(checked > 30, "{family}: {checked}");
    }
}

#[test]
fn a_small_window_is_proved_within_and_its_polygons_lead_to_proofs() {
    let (mut map, window) = (map("{a,b,c}"), [0.0123, 0.6543, 0.0124, 0.6544]);
    let (tiles, _) = grown(&mut map, window, 1);
    assert!(!tiles.is_empty());
    for DrawnTile { places, .. } in &tiles {
        for axis in 0..2 {
            let along = || places.iter().skip(axis).step_by(2);
            assert!(
                along().any(|&at| at > window[axis]) && along().any(|&at| at < window[axis + 2])
            );
        }
    }
    let near = Some([0.01235, 0.65435, 1e-7]);
    let spot = map.spot(&Aim { near, ..Aim::default() }).unwrap().unwrap();
    let (drawn, proved) = (spot.case.unwrap(), theorem("{a,b,c}", Some(&spot.at), None).unwrap());
    assert_eq!(drawn.stretches as usize, proved.cases[0].stretches.len());
    assert_eq!(
        (drawn.period, drawn.preperiod),
        (proved.cases[0].period.clone(), proved.cases[0].preperiod.clone())
    );
    assert!(drawn.stretches > 1_000, "{}", drawn.stretches);
}

#[test]
fn two_variables_give_each_member_one_square() {
    let (tiles, percent) = grown(&mut map("{1,b,c} for c=3..30, b=2..c-1"), WHOLE, usize::MAX);
    let mut squares = Vec::from_iter(
        tiles.iter().flat_map(|tile| tile.places.chunks(2)).map(|at| (at[0] as u32, at[1] as u32)),
    );
    squares.sort_unstable();
    let members = (2..30).flat_map(|b| (b + 1..=30).map(move |c| (b, c)));
    assert_eq!((squares, &*percent), (members.collect(), "100.0000"));
    assert!(tiles.iter().any(|tile| tile.has_remainders));
}

#[test]
fn a_family_that_leaves_no_plane_is_told_why() {
    assert!(Map::new("{2,4,c}").unwrap().is_none());
    for (family, why) in [
        ("{a,b,c,d}", "at most three variables"),
        ("{1,a,b,c}", "a fixed number as well as"),
        ("{a,b,c} where a mod 2 = 0", "remainders"),
        ("{a,b,c} for c=3..60", "an upper limit"),
        ("{a,b,5000c}", "at most 1,000"),
    ] {
        let message = Map::new(family).unwrap_err().to_string();
        assert!(message.contains(why), "{message}");
    }
}

#[test]
fn a_cell_of_a_heatmap_is_within_its_outline() {
    let family = "{a,b,360} for a=1..359, b=1..359";
    let case = case_on_plane(family, "a=145,b=357", ['a', 'b'], [1.0, 1.0, 359.0, 359.0])
        .unwrap()
        .unwrap();
    assert_eq!((&*case.period, &*case.preperiod), ("a+b", "a+360"));
    let sides = case.outline.iter().zip(case.outline.iter().cycle().skip(1));
    let is_left = |(p, q): (&[f64; 2], &[f64; 2])| {
        (q[0] - p[0]) * (357.0 - p[1]) > (q[1] - p[1]) * (145.0 - p[0])
    };
    assert!(case.outline.len() >= 3 && sides.clone().all(is_left));
}
