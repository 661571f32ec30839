//! Figures that others have published, or that a separate program gave.

use bricks_sweep::family::Shard;

use crate::support::{cycles, game, nimbers, summary, test};

#[test]
fn known_sequences() {
    let rows = [
        ("2,3", "0011200112", (0, 5)),
        ("2,4,7", "00112203102102", (8, 3)),
        ("2,5,6", "00110213021", (0, 11)),
        ("2,3,6,8", "00112031220312", (0, 14)),
        ("1,3,4", "0101232", (0, 7)),
        ("3,5,9", "00011122033102", (14, 2)),
        ("bricks", "012012", (0, 3)),
        ("29,72,100", "", (4_239, 43)),
        ("2,16,61,75,77", "", (131, 3_539_830)),
    ];
    for (set, start, cycle) in rows {
        let digits: String =
            nimbers(&mut game(set), 0, start.len()).iter().map(u32::to_string).collect();
        assert_eq!((digits.as_str(), cycles(set)[0]), (start, cycle), "{set}");
    }
}

#[test]
fn outcomes_can_repeat_sooner() {
    assert_eq!(cycles("2,4,7"), [(8, 3), (4, 3)]);
    assert_eq!(cycles("4,6,11,14"), [(18, 34), (12, 17)]);
    assert_eq!(cycles("2,3,6,7,9,10"), [(7, 58), (0, 29)]);
}

/// Althöfer and Bültermann (1995), as quoted in OEIS A389689.
#[test]
fn the_cubic_family() {
    for s in [1, 2, 5, 26] {
        let set = format!("{s},{},{},{}", 4 * s, 12 * s + 1, 16 * s + 1);
        assert_eq!(cycles(&set)[1].1, 56 * s * s * s + 52 * s * s + 9 * s + 1);
    }
}

/// OEIS A389690 and A389689.
#[test]
fn longest_periods_by_largest_move() {
    let summary = summary("sets with max 1..19", Shard::WHOLE);
    let periods = |records: &[bricks_sweep::report::Holder]| {
        records.iter().map(|record| record.period).collect::<Vec<_>>()
    };
    assert_eq!(
        periods(&summary.records),
        [2, 4, 6, 8, 10, 12, 22, 25, 28, 58, 54, 87, 114, 144, 189, 336, 306, 456, 728]
    );
    assert_eq!(
        periods(&summary.outcome_records),
        [2, 4, 6, 8, 10, 12, 22, 25, 28, 45, 54, 61, 76, 94, 168, 168, 204, 314, 309]
    );
}

/// The terms of A389690 that docs/records.md adds, each by the plain solver.
#[test]
fn record_sets_past_the_published_table() {
    let rows = [
        ("2,3,5,7,9,10,13,14,16,18,20,21,22,23", 3_570),
        ("2,3,5,6,9,15,18,19,21,22,24", 3_680),
        ("2,5,7,8,11,12,13,15,17,18,20,23,25", 4_104),
        ("2,5,7,8,9,11,13,15,17,20,21,24,26", 10_400),
        ("2,5,7,8,9,11,13,15,17,20,21,24,26,27", 10_400),
        ("4,5,6,7,9,11,13,15,17,21,22,27,28", 9_006),
        ("2,5,7,9,11,15,17,22,23,24,25,27,29", 18_090),
        ("2,3,5,7,9,10,13,15,16,19,20,23,25,28,30", 19_600),
        ("2,3,5,7,13,19,23,26,28,29,31", 50_718),
    ];
    for (moves, period) in rows {
        let cycle =
            bricks_kernel::subtraction::reference::nimber_cycle(&moves.parse().unwrap(), 100_000);
        assert_eq!(cycle.map(|cycle| cycle.period()), Some(period), "{moves}");
    }
}

/// The same for A389689. Flammenkamp's thesis (1997) has the same periods up to 30.
#[test]
fn outcome_record_sets_past_the_published_table() {
    let rows = [
        ("1,3,12,21,23,24", 1_107),
        ("5,8,17,20,25", 1_036),
        ("3,11,15,23,26", 1_256),
        ("2,3,8,13,14,19,24,25,27", 1_937),
        ("4,7,13,15,21,24,28", 3_624),
        ("1,12,17,28,29", 4_896),
        ("4,10,15,20,26,30", 5_296),
        ("6,9,10,21,22,25,31", 3_557),
    ];
    for (moves, period) in rows {
        let cycle =
            bricks_kernel::subtraction::reference::outcome_cycle(&moves.parse().unwrap(), 100_000);
        assert_eq!(cycle.map(|cycle| cycle.period()), Some(period), "{moves}");
    }
}

/// The sums come from a scalar solver in C that shares no code with this one.
#[test]
fn sums_over_a_slice() {
    let summary = summary("{a,b,512}", Shard::WHOLE);
    assert_eq!(
        (summary.sets, summary.unknown, summary.sum_preperiod, summary.sum_period),
        (130_305, 0, 321_205_880, 101_499_609)
    );
}
