//! Counts of P-positions, by every method, against `solve` on each position.

use bricks_core::{Outcome, count, solve};
use bricks_games::count::{Counter, PositionRange};

use crate::support::{in_slices, refusal, test};

fn figures(text: &str) -> [String; 3] {
    let mut counter = Counter::new(text.parse().unwrap(), None).unwrap();
    let found = in_slices(200_000, |fuel| counter.count(fuel)).0.unwrap();
    [found.positions, found.p, found.n].map(|count| count.0.to_string())
}

#[test]
fn published_counts_are_matched() {
    assert_eq!(figures("{1,4}(n) for n=1..2024"), ["2024", "809", "1215"]);
    // Project Euler 310 gives this one.
    assert_eq!(figures("squares(a,b,c) for 0 <= a <= b <= c <= 29")[1], "1160");
    // The heaps n, 2n and 3n lose where n has no two binary 1s side by side, and Fibonacci counts those.
    assert_eq!(figures("nim(n,2n,3n) for n=1..2^12")[1], "377");
    assert_eq!(figures("fibonacci nim(n) for n=1..100")[1], "10");
}

#[test]
fn a_proved_period_and_nim_are_counted_at_any_size() {
    let zeros = |count| "0".repeat(count);
    assert_eq!(figures("{1,4}(n) for n=1..10^100")[1], format!("4{}", zeros(99)));
    assert_eq!(
        figures(&format!("{{1,4}}(n) for 0 <= n < 1{}", zeros(50)))[1],
        format!("4{}", zeros(49))
    );
    assert_eq!(figures("bricks(a,b) for a=1..3*10^40, b=1..3e40")[1], format!("3{}", zeros(80)));
    assert_eq!(
        figures("nim(a,b,c) for a=0..2^40-1, b=0..2^40-1, c=0..2^40-1")[1],
        (1u128 << 80).to_string()
    );
    assert_eq!(figures("nim(a,b) for a=7..10^30, b=1..10^20")[1], (10u128.pow(20) - 6).to_string());
    assert_eq!(figures("misere nim(n) for n=0..10^30")[1], "1");
    assert_eq!(
        figures("all but {2,3}(a) + bricks(b) for a=0..10^30, b=0..5")[1],
        figures("all but {2,3}(a) + bricks(b) for a=0..99, b=0..5")[1]
    );
    assert_eq!(
        figures("{10^7,3*10^7}(n) for n=5..10^30+2")[1],
        (5 * 10u128.pow(29) - 2).to_string()
    );
    assert_eq!(figures("misere {10^7,3*10^7}(n) for n=10^7+5..10^7+6")[1], "2");
    // The moves are odd, so the even heaps lose.
    assert_eq!(figures("{1,10^15+1}(n) for n=1..10^20")[1], format!("5{}", zeros(19)));
}

#[test]
fn whole_periods_count_as_their_heaps_do_one_by_one() {
    for game in [
        "{2,4,7}",
        "misere {2,4,7}",
        "kayles",
        "sink {2,5,7}",
        "{3,5000,7001}",
        "all but {2,3}",
        "{2^i for i=0..}",
    ] {
        let (first, end) = (5, (1 << 20) + 1_237);
        let values = bricks_core::values(game, end).unwrap();
        for first in [first, end - 11] {
            let lost = values[first..].iter().filter(|&&value| value == 0).count();
            assert_eq!(
                figures(&format!("{game}(n) for {first} <= n < {end}"))[1],
                lost.to_string(),
                "{game}"
            );
        }
    }
}

#[test]
fn every_kind_of_range_counts_what_solve_finds() {
    type Holds = fn([u32; 3]) -> bool;
    let ranges: [(&str, Holds); 7] = [
        ("a=0..5, b=2..6, c=1..3", |[a, b, c]| a <= 5 && b >= 2 && (1..=3).contains(&c)),
        ("0 <= a <= b <= c <= 6", |[a, b, c]| a <= b && b <= c),
        ("1 <= a < b <= c < 6", |[a, b, c]| 1 <= a && a < b && b <= c && c < 6),
        ("c=0..6, b=1..c, a=0..b-1", |[a, b, c]| a < b && b <= c),
        ("0 <= a <= b < c <= 6", |[a, b, c]| a <= b && b < c),
        ("a=0..3, b=a..2a, c=4..5", |[a, b, c]| {
            a <= 3 && (a..=2 * a).contains(&b) && (4..=5).contains(&c)
        }),
        ("a=0..6, b=0..6, c=3..2 + 1 where a+b = 6", |[a, b, c]| a + b == 6 && c == 3),
    ];
    for position in [
        "nim(A,B,C)",
        "kayles(A) + {2,3}(B,C) + nim(1)",
        "wythoff(A,B) + half(C)",
        "misere nim(A) + {1,3,4}(B,C)",
        "misere kayles(A,B) + nim(C)",
        "{(1,2),(2,1)}(C,A) + dawson(B+1)",
    ] {
        let put =
            |[a, b, c]: [String; 3]| position.replace('A', &a).replace('B', &b).replace('C', &c);
        let triples = Vec::from_iter((0..343).map(|index| [index % 7, index / 7 % 7, index / 49]));
        let is_lost = |triple: &&[u32; 3]| {
            solve(&put(triple.map(|size| size.to_string()))).unwrap().outcome == Outcome::P
        };
        let lost = Vec::from_iter(triples.iter().filter(is_lost));
        for (range, holds) in ranges {
            let text = format!("{} for {range}", put(["a", "b", "c"].map(String::from)));
            let (all, p) = (
                triples.iter().filter(|triple| holds(**triple)).count(),
                lost.iter().filter(|triple| holds(***triple)).count(),
            );
            assert_eq!(figures(&text), [all, p, all - p].map(|count| count.to_string()), "{text}");
        }
    }
}

#[test]
fn a_count_that_cannot_be_made_says_why() {
    for (text, cause, place) in [
        ("nim(a,b) for a=1..9", "b has no range", "b"),
        ("nim(a) for a=1..1,000", "without commas", ","),
        ("nim(a) for a=1..", "needs an end", "for a=1.."),
        ("nim(a) for a=1..9, b=1..9", "b has a range, but", "for a=1..9, b=1..9"),
        ("nim for a=1..9", "letters for the heaps", "for"),
    ] {
        let (message, at) = refusal::<PositionRange>(text);
        assert!(message.contains(cause) && at == place, "{text}: {message} at {at}");
    }
    for (text, cause) in [
        ("nim(a) for a=-1..9", "starts below 0"),
        ("nim(a/2) for a=0..9", "It arose at a=1."),
        ("chop(a,b) for a=0..9, b=1..9", "at least 1x1"),
        ("nim(n,2n) for n=1..10^12", "16,777,216"),
        ("half(n) for n=1..10^12", "134,217,728"),
        ("wythoff(a,2000) + nim(b) for a=1..3, b=1..3", "the nimber of wythoff(1,2000)"),
        ("{(n) -> (n)}(n) for n=1..3", "circle"),
    ] {
        let message = count(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
    let error = PositionRange::of_game("{2,4,7}", None, "n=1..m").unwrap_err();
    assert_eq!(error.span(), Some(5..6));
}
