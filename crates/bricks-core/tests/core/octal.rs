use bricks_games::game::Explorer;
use bricks_games::ruleset::Behaviour;
use bricks_kernel::octal::QuickSearch;
use bricks_kernel::{Fuel, Periodicity};

use crate::heap_games::values;
use crate::support::{explorer, in_slices, pair, test};

/// Code, preperiod and period, as in Tomek Czajka's tables (github.com/tczajka/octal-games).
#[rustfmt::skip]
const SHORT: &[(&str, u64, u64)] = &[
    ("4.0", 1, 2), (".1", 2, 1), (".4", 54, 34), (".02", 1, 4), (".11", 3, 1), (".12", 1, 4),
    (".15", 1, 10), (".17", 33, 34), (".22", 1, 3), (".26", 1, 4), (".31", 3, 2), (".32", 1, 3),
    (".34", 7, 8), (".35", 1, 6), (".44", 143, 24), (".51", 1, 1), (".52", 4, 4), (".53", 11, 9),
    (".54", 3, 7), (".57", 1, 4), (".71", 3, 2), (".72", 1, 4), (".75", 1, 2), (".77", 71, 12),
    ("4.3", 2, 2), (".002", 1, 6), (".017", 15, 60), (".022", 1, 5), (".044", 214, 36),
    (".045", 189, 32), (".051", 48, 48), (".055", 259, 148), (".101", 4, 1), (".102", 1, 6),
    (".111", 4, 1), (".112", 1, 6), (".115", 1, 14), (".116", 139, 96), (".121", 4, 4),
    (".122", 1, 5), (".123", 5, 5), (".124", 122, 62), (".131", 4, 4), (".132", 1, 5),
    (".134", 60, 62), (".141", 14, 11), (".144", 4, 10), (".145", 3, 9), (".147", 3, 8),
    (".152", 2, 48), (".153", 16, 14), (".154", 4, 11), (".157", 1, 6), (".171", 12, 11),
    (".173", 21, 40), (".176", 24, 8), (".226", 21, 5), (".312", 5, 2), (".316", 4, 12),
    (".331", 4, 3), (".332", 1, 4), (".351", 1, 8), (".353", 4, 2), (".373", 2, 28),
    (".375", 37, 18), (".512", 3, 6), (".524", 1, 52), (".532", 7, 5), (".536", 1, 5),
    (".772", 8, 4), ("4.12", 6, 7), ("4.72", 1, 3), ("4.005", 31, 79), ("4.024", 2, 60),
    ("4.102", 8, 10), ("4.122", 6, 7), ("4.304", 25, 21), ("4.323", 4, 4), ("4.444", 143, 24),
    ("4.722", 4, 4), ("4.726", 5, 16), ("4.766", 19, 20),
];

fn search(explorer: &mut Explorer) -> Periodicity {
    match in_slices(300_000, |fuel| explorer.behaviour(fuel)).0 {
        Behaviour::Searched(periodicity) => periodicity.map(|heaps| heaps.saturated()),
        other => panic!("{other:?}"),
    }
}

/// The preperiod, the period and the largest nimber.
fn figures(periodicity: Periodicity) -> Option<((u64, u64), u32)> {
    let Periodicity::Periodic { nimbers, max_nimber, .. } = periodicity else { return None };
    Some((pair(nimbers), max_nimber))
}

/// Every split of every heap, with no mask and no sample.
fn plain_nimbers(digits: &[usize], is_unequal: bool, count: usize) -> Vec<u32> {
    let mut nimbers: Vec<u32> = Vec::new();
    for heap in 0..count {
        let mut reached = Vec::new();
        for (rest, digit) in (0..=heap).rev().zip(digits) {
            if digit & if rest == 0 { 1 } else { 2 } != 0 {
                reached.push(nimbers[rest]);
            }
            let parts =
                (1..=rest / 2).filter(|part| digit & 4 != 0 && !(is_unequal && 2 * part == rest));
            reached.extend(parts.map(|part| nimbers[part] ^ nimbers[rest - part]));
        }
        nimbers.push(bricks_kernel::mex(&reached));
    }
    nimbers
}

#[test]
fn short_periods_are_as_published() {
    for &(code, preperiod, period) in SHORT {
        assert_eq!(figures(search(&mut explorer(code))).unwrap().0, (preperiod, period), "{code}");
    }
}

#[test]
fn long_periods_are_proved_within_the_default_budget_and_at_a_glance() {
    for (code, cycle, largest) in [
        (".45", (498, 20), 8),
        (".156", (3_479, 349), 23),
        (".356", (7_315, 142), 19),
        (".644", (3_256, 442), 64),
        (".165", (5_181, 1_550), 25),
        (".16", (105_351, 149_459), 23),
        (".56", (326_640, 144), 64),
        (".127", (46_578, 4), 56),
    ] {
        assert_eq!(figures(search(&mut explorer(code))), Some((cycle, largest)), "{code}");
        let mut glance = QuickSearch::new(&code.parse().unwrap(), 700_000);
        assert_eq!(
            figures(Fuel::finish(|fuel| glance.periodicity(fuel))),
            Some((cycle, largest)),
            "{code}"
        );
    }
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn periods_that_take_millions_of_heaps() {
    for (code, cycle, largest) in
        [(".376", (2_268_248, 4), 176), (".354", (10_061_916, 1_180), 113)]
    {
        let mut explorer = explorer(code);
        explorer.set_max_heaps(1 << 25);
        assert_eq!(figures(search(&mut explorer)), Some((cycle, largest)), "{code}");
    }
}

#[test]
fn a_period_is_given_with_the_last_heap_that_the_theorem_needs_and_no_sooner() {
    for &(code, preperiod, period) in SHORT {
        let most_taken = code.trim_end_matches('0').split('.').nth(1).unwrap().len() as u64;
        let needed = 2 * (preperiod.max(1) + period) + most_taken;
        let mut explorer = explorer(code);
        explorer.set_max_heaps(needed - 1);
        assert!(
            matches!(search(&mut explorer), Periodicity::Unknown { searched, .. } if searched == needed - 1),
            "{code}"
        );
        explorer.set_max_heaps(needed);
        assert!(figures(search(&mut explorer)).is_some(), "{code}");
    }
}

#[test]
fn the_kernel_equals_the_plain_mex() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut codes = vec![
        (vec![0, 1, 2, 7], 30_000),
        (vec![0, 1, 0, 6], 6_000),
        (vec![0, 0, 0, 7], 6_000),
        (vec![0, 3, 5, 4], 6_000),
    ];
    for _ in 0..120 {
        let digits =
            (0..random.usize(2..8)).map(|place| random.usize(..8) & if place == 0 { 4 } else { 7 });
        codes.push((digits.collect(), 1_200));
    }
    for (digits, count) in codes {
        let text: String = digits.iter().map(usize::to_string).collect();
        let code = format!("{}.{}", &text[..1], &text[1..]);
        assert_eq!(values(&code, count), plain_nimbers(&digits, false, count), "{code}");
    }
    assert_eq!(values("grundy", 25_000), plain_nimbers(&[4], true, 25_000));
}

#[test]
fn sequences_that_mislead() {
    let (first, second) = (values(".161", 520), values(".36", 520));
    assert_eq!((&first[..519], first[519], second[519]), (&second[..519], 2, 4));
    assert_eq!((values(".17", 52)[49], values(".17", 52)[51]), (4, 7));
}

#[test]
fn the_cycle_of_the_outcomes_is_the_least() {
    for &(code, ..) in SHORT {
        let Periodicity::Periodic { outcome, .. } = search(&mut explorer(code)) else {
            panic!("{code}")
        };
        let losses: Vec<bool> = values(code, 2_000).iter().map(|&nimber| nimber == 0).collect();
        let period =
            (1..).find(|period| losses[1_000..2_000 - period] == losses[1_000 + period..]).unwrap();
        let preperiod =
            (0..).find(|&start| losses[start..2_000 - period] == losses[start + period..]).unwrap();
        assert_eq!(pair(outcome), (preperiod as u64, period as u64), "{code}");
    }
}
