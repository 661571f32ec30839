//! Claims about single nimbers, and ranges of whole numbers.

use bricks_kernel::subtraction::reference;
use bricks_sweep::job::{Block, Goal};
use bricks_syntax::ErrorKind;

use crate::job::{on_family, work};
use crate::lab::{check, try_check};
use crate::support::{set, test};

const ONE_SET: &str = "{2,4,c} for c=7..7";

#[test]
fn a_nimber_is_that_of_the_plain_solver() {
    for moves in ["2,4,7", "1", "4,9,12", "3,5,9,70", "1..70,90"] {
        let nimbers = reference::nimbers(&set(moves), 20_001);
        for heap in [0, 1, 7, 8, 99, 16_383, 16_384, 20_000] {
            let nimber = nimbers[heap];
            let own = format!("g({heap}) = {nimber} and g({heap}) = nimber({heap})");
            assert_eq!(check(&own, &format!("{{{moves}}}")).holds, Some(true), "{moves}: {own}");
            let other = format!("g({heap}, {{{moves}}}) = {nimber}");
            assert_eq!(check(&other, "{5,11}").holds, Some(true), "{other}");
        }
    }
    // {2,4,7} repeats 1 0 2 from heap 8.
    assert_eq!(check("g(10^18) = 2 and g(10^18+1) = 1", ONE_SET).holds, Some(true));
}

#[test]
fn ranges_hold_both_their_ends_and_may_be_empty() {
    for claim in [
        "sum(n for n in 1..c) = 28",
        "sum(n for n=1/2..c/2) = 6",
        "count(g(n) = 0 for n in 0..c) = 3",
        "sum(m*n for m in moves for n in 1..m) = 2*3 + 4*10 + 7*28",
        "count(m < n for m, n in 1..4) = 6",
        "sum(c for c in 1..c) = 28",
        "all(n < 0 for n in 1..0) and not any(n > 0 for n in 1..0) and sum(n for n in 5..1) = 0",
        "any(g(n) = 3 for n in 0..10^18)",
        "2g(4) = 4",
    ] {
        assert_eq!(check(claim, ONE_SET).holds, Some(true), "{claim}");
    }
}

#[test]
fn fergusons_pairing_holds_and_its_neighbour_does_not() {
    let pairing = |value| format!("all(g(n) = 0 implies g(n+min) = {value} for n in 0..3max)");
    assert_eq!(check(&pairing(1), "sets with max 1..9").failed, 0);
    assert_eq!(check(&pairing(2), "sets with max 1..9").failed, 511);
    let third = check("all(g(n) < 3 for n in 0..2c)", "{2,4,c} for c=5..8");
    assert_eq!(third.counterexamples[0].set, set("2,4,5"));
}

#[test]
fn a_where_may_ask_for_nimbers() {
    let job = on_family("{1,b} for b=2..20 where g(b) = 1", Goal::Count, None);
    assert_eq!(work(&job, Block::ALL).unwrap().summary.sets, 9);
}

#[test]
fn a_variable_named_g_stays_a_factor() {
    let family = "{g,g+1} for g=3..5";
    assert_eq!(check("max*min = g(max)", family).holds, Some(true));
    assert_eq!(check("nimber(g) = 1 and 2^g(3) = 3*2^g", family).holds, Some(true));
    assert_eq!(check("all(g(g+1) > 5 for g in moves)", ONE_SET).holds, Some(true));
    assert_eq!(check("size = 2", "{g,9} for g=3..5 where g(2) = 8").checked, 1);
}

#[test]
fn what_has_no_value_is_named() {
    for (claim, kind, cause) in [
        ("g(1-c) = 0", ErrorKind::Arithmetic, "heap below 0. It arose at {2,4,7}, c=7"),
        ("g(c/2) = 0", ErrorKind::Arithmetic, "fraction"),
        ("g(1, {c-7}) = 0", ErrorKind::Arithmetic, "not all from 1"),
        ("max(n for n in 1..0) = 0", ErrorKind::Arithmetic, "empty range"),
        ("all(g(n) < 4 for n in 0..10^18)", ErrorKind::Limit, "16,777,216 steps"),
        ("all(n > 0 for n in 1..d)", ErrorKind::Invalid, "d is not a variable"),
        ("all(n > 0 for n in primes)", ErrorKind::Syntax, "a range such as"),
        ("g(1, 2) = 0", ErrorKind::Syntax, "a set in braces"),
    ] {
        let error = try_check(claim, ONE_SET).unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(cause), "{claim}: {error}");
    }
}
