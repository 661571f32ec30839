use bricks_sweep::family::outline::{is_list, numbers_in, reads_alike, same_shape};

use crate::support::test;

#[test]
fn families_of_one_shape_may_differ_in_range_and_condition() {
    assert!(same_shape("{a,b} for b=2..31, a=1..b-1", "{a, b} where a > 2"));
    assert!(same_shape("sets with max 1..10", "sets with max 24 where size = 3"));
    assert!(!same_shape("{a,b} for b=2..31", "{a,b,c} for b=2..31"));
    assert!(!same_shape("{a,max(a,b)}", "{a,max(b,7)}"));
}

#[test]
fn spacing_does_not_change_a_reading() {
    assert!(reads_alike("{1, b} for b = 2..9", "{1,b} for b=2..9"));
    assert!(!reads_alike("{a,b,9}", "{a,b,9} for b=2..8, a=1..b-1"));
    assert_eq!(numbers_in("{a,b,360} for a=1..359"), [360, 1, 359]);
}

#[test]
fn a_family_on_several_lines_is_no_list() {
    for list in [
        "2,4,7\n3,5,9",
        "a;b\r\n2;4\r\n",
        "{2,3}\r{3,5}",
        "set #\n2,4,\n7,9",
        "2,4\n{k where k < 5}",
    ] {
        assert!(is_list(list), "{list}");
    }
    for other in ["2,4,7\n", "{a,b,c}\nfor c=3..", "{a,b,\n256}", "sets with max 9\nwhere size = 3"]
    {
        assert!(!is_list(other), "{other}");
    }
}
