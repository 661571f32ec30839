use bricks_kernel::subtraction::Batch;
use bricks_sweep::family::{Family, Grid, Members, Shard};
use bricks_sweep::report::Summary;
use bricks_syntax::ErrorKind;

use crate::support::{each_chunk, refusal, summary, test};

fn sets(batch: &Batch) -> impl Iterator<Item = String> {
    (0..batch.len()).map(|index| batch.set(index).to_string())
}

fn members(family: &str) -> Vec<String> {
    let mut all = Vec::new();
    each_chunk(family, Shard::WHOLE, |members| all.extend(sets(&members.batch))).unwrap();
    all
}

#[test]
fn members_come_in_the_order_of_the_ranges() {
    let rows = [
        ("{a,b,4}", "{1,2,4} {1,3,4} {2,3,4}"),
        ("{a..b} for a=1..2, b=a..2", "{1} {1,2} {2}"),
        ("{s,4s,12s+1,16s+1} for s=1..2", "{1,4,13,17} {2,8,25,33}"),
        ("{a,b,c} for c=6, b=2..c-1, a=1..b-1 where gcd(a,b,c)>1", "{2,4,6}"),
        ("{a,2(a+1),a^2} for a=2..3", "{2,4,6} {3,8,9}"),
        ("{a,7} for a=3/2..7/2", "{2,7} {3,7}"),
        ("{a} for a=1..20 where 2 < a <= 9 and not 2 divides a and a mod 3 != 0", "{5} {7}"),
        ("{a} for a=0..3 where a > 0 implies 6/a = 3", "{2}"),
        ("(a, 9) for a in 1..9 where size = 1 or max - min = 8", "{1,9} {9}"),
        ("sets with max 1..3", "{1} {2} {1,2} {3} {1,3} {2,3} {1,2,3}"),
        ("sets with max 3..4 where size=3", "{1,2,3} {1,2,4} {1,3,4} {2,3,4}"),
        ("2,4,7", "{2,4,7}"),
        ("{a} for a=5..4", ""),
    ];
    for (family, expected) in rows {
        assert_eq!(members(family).join(" "), expected, "{family}");
    }
}

#[test]
fn missing_ranges_are_written_out() {
    let rows = [
        ("{a,b,256}", "{a,b,256} for b=2..255, a=1..b-1", false),
        ("{1,b}", "{1,b} for b=2..64", true),
        ("{a,b,c}", "{a,b,c} for c=3..64, b=2..c-1, a=1..b-1", true),
        ("{a,b,c} for c=3..9", "{a,b,c} for c=3..9, b=2..c-1, a=1..b-1", false),
        ("{a, 100, b}", "{a,100,b} for b=101..164, a=1..99", true),
        ("{a,b,a+b}", "{a,b,a+b} for b=2..64, a=1..b-1", true),
        ("{s,4s}", "{s,4s} for s=1..64", true),
    ];
    for (text, written, uses_default) in rows {
        let family: Family = text.parse().unwrap();
        assert_eq!((family.to_string().as_str(), family.uses_default()), (written, uses_default));
    }
}

#[test]
fn equal_moves_merge_and_bad_members_are_skipped() {
    let family = "{a-1,2,a/2+1} for a=0..4";
    assert_eq!(members(family), ["{1,2}", "{2,3}"]);
    assert_eq!(summary(family, Shard::WHOLE).skipped, 3);
}

#[test]
fn counts_match_the_members() {
    for family in [
        "{a,b,c}",
        "{a..b} for a=1..40, b=a..40",
        "{a,b,c} for c=1..30, b=1..c, a=1..c-b",
        "{a,b,c} for c=1..20, b=21-c..20, a=b..25",
        "sets with max 3..11",
    ] {
        assert_eq!(
            family.parse::<Family>().unwrap().candidates(),
            Some(members(family).len() as u64),
            "{family}"
        );
    }
    assert_eq!(
        "{a,b,c} for c=3..100000".parse::<Family>().unwrap().candidates(),
        Some(166_661_666_700_000)
    );
}

#[test]
fn a_size_bound_prunes_a_census() {
    assert_eq!(members("sets with max 64 where size=3").len(), 63 * 62 / 2);
    assert_eq!(
        members("sets with max 1..14 where size<=4"),
        members("sets with max 1..14 where size+0<=4")
    );
}

#[test]
fn a_bad_family_is_refused_with_its_cause_and_place() {
    let rows = [
        ("{a,b} for a=1..b, b=1..5", "b has no range yet", "b"),
        ("{a} for a=1..3, a=1..2", "range already", "a"),
        ("{a} for a=1..3 where c=1", "not a variable", "c"),
        ("{a} for a=1..3 where sise=1", "Did you mean size?", "sise"),
        ("{a} for a=1..3 where a+1", "is a number", "a+1"),
        ("{ab,3}", "single letters", "ab"),
        ("{a,b", "unclosed", "{"),
        ("{a} for", "the text ends", ""),
        ("sets with max 65", "64", "65"),
    ];
    for (text, cause, place) in rows {
        let (message, at) = refusal::<Family>(text);
        assert!(message.contains(cause) && at == place, "{text}: {message} at {at}");
    }
    for text in [
        "sets with max 50",
        "{a,b,c} for c=3..1000000",
        "{a,b,c,d,e,1000000}",
        "{a,b,c} for a=1..99999, b=1..99999, c=1..99999",
    ] {
        assert!(refusal::<Family>(text).0.contains("2^48"), "{text}");
    }
    assert!(refusal::<Family>("{a,2a} for a=1..600000").0.contains("1,000,000"));
}

#[test]
fn a_fault_names_the_member() {
    for (family, expected) in [
        ("{12/(a-3)} for a=1..5", "Division by zero. It arose at a=3."),
        ("{a} for a=1..70 where 2^a > 0", "A number larger than 2^63. It arose at a=63."),
    ] {
        let error = each_chunk(family, Shard::WHOLE, |_| {}).unwrap_err();
        assert_eq!((error.kind(), error.to_string().as_str()), (ErrorKind::Arithmetic, expected));
    }
}

#[test]
fn shards_add_up_to_the_whole() {
    for family in ["{a,b,40}", "sets with max 1..12 where size=4", "{a-2} for a=1..5"] {
        let mut merged = Summary::default();
        (1..=7)
            .rev()
            .for_each(|index| merged.merge(summary(family, Shard::new(index, 7).unwrap())));
        assert_eq!(merged, summary(family, Shard::WHOLE), "{family}");
    }
}

fn cells(grid: &Grid) -> Vec<(usize, String)> {
    let layout = grid.layout();
    let all: Vec<u32> = (0..layout.x.len * layout.y.as_ref().map_or(1, |y| y.len)).collect();
    let (mut members, mut places) = (Members::default(), Vec::new());
    grid.members(&all, &mut members, &mut places).unwrap();
    places.into_iter().zip(sets(&members.batch)).collect()
}

#[test]
fn a_grid_holds_every_member_once() {
    for family in [
        "{a,b,30}",
        "{a..b} for a=1..9, b=a..9",
        "{1,b}",
        "{a,b+20} for a=1..19, b=1..a mod 7",
        "sets with max 9",
        "sets with max 1..6",
        "sets with max 1",
    ] {
        let grid = Grid::new(family.parse().unwrap(), None, None, &[]).unwrap();
        let (mut found, mut expected) =
            (cells(&grid).into_iter().map(|(_, set)| set).collect::<Vec<_>>(), members(family));
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{family}");
    }
}

#[test]
fn other_variables_become_sliders() {
    let grid =
        Grid::new("{a,b,c} for c=3..5".parse().unwrap(), Some("c"), None, &[("b".into(), 2)])
            .unwrap();
    let layout = grid.layout();
    assert_eq!((layout.x.name.as_str(), layout.y.as_ref().unwrap().name.as_str()), ("c", "a"));
    assert_eq!(
        (layout.sliders[0].first, layout.sliders[0].last, layout.sliders[0].value),
        (2, 4, 2)
    );
    assert_eq!(cells(&grid), [(0, "{1,2,3}".into()), (1, "{1,2,4}".into()), (2, "{1,2,5}".into())]);
}

#[test]
fn a_slider_starts_where_the_map_has_members() {
    let start = |x| {
        Grid::new("{a,b,c} for c=3..41".parse().unwrap(), x, None, &[]).unwrap().layout().sliders[0]
            .value
    };
    assert_eq!((start(None), start(Some("c"))), (41, 21));
}

#[test]
fn a_map_past_the_limit_is_refused() {
    for family in ["{a,b,2051}", "sets with max 24"] {
        assert!(
            Grid::new(family.parse().unwrap(), None, None, &[])
                .unwrap_err()
                .to_string()
                .contains("2,048 × 2,048")
        );
    }
    assert!(Grid::new("{a,b,2050}".parse().unwrap(), None, None, &[]).is_ok());
}
