//! Notation as people type it: each form reads as a plain one does, or is refused with its cause.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use bricks_games::game::Game;
use bricks_games::sum::Position;
use bricks_games::words::Word;
use bricks_sweep::claim::Claim;
use bricks_sweep::family::{Family, Shard};
use bricks_syntax::{Error, Heap};

use crate::support::{each_chunk, refusal, test};

pub fn assert_same<T: FromStr<Err = Error> + Display>(rows: &[(&str, &str)]) {
    let read = |text: &str| text.parse::<T>().map(|parsed| parsed.to_string());
    let results = rows.iter().map(|&(typed, plain)| (typed, read(typed), read(plain).unwrap()));
    let wrong: Vec<_> = results.filter(|(_, found, wanted)| found.as_ref() != Ok(wanted)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

pub fn assert_refused<T: FromStr<Err = Error> + Debug>(rows: &[(&str, &str)]) {
    let results = rows.iter().map(|&(typed, cause)| (typed, refusal::<T>(typed).0, cause));
    let wrong: Vec<_> = results.filter(|(_, message, cause)| !message.contains(cause)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn members(family: &str) -> String {
    let mut all = Vec::new();
    each_chunk(family, Shard::WHOLE, |members| {
        all.extend((0..members.batch.len()).map(|index| members.batch.set(index).to_string()))
    })
    .unwrap_or_else(|error| panic!("{family}: {error}"));
    all.join(" ")
}

#[test]
fn games_in_the_words_of_books_and_questions() {
    assert_same::<Game>(&[
        ("2, 5, or 6", "2,5,6"),
        ("Take 1 to 4 stones.", "1..4"),
        ("remove at most 3", "1..3"),
        ("Subtraction(2,5)", "2,5"),
        ("subtraction game S = {2,5}", "2,5"),
        ("SUB({2,5})", "2,5"),
        ("S({2,5})", "2,5"),
        ("S_2 = {2,5}", "2,5"),
        ("$A_{12} := \\{2,5\\}$", "2,5"),
        ("{2} ∪ {5,6}", "2,5,6"),
        ("{3, 10^5, 2^{10}-1, 2*10^3 + 1, 10², 5e2}", "3,100000,1023,2001,100,500"),
        ("1.2e+03 3.000000000000000000e+00 50E-1", "1200,3,5"),
        ("Dawson’s Chess", "dawson"),
        ("Dawson's Kayles", ".07"),
        ("Grundy's game", "grundy"),
        ("subtract-a-square", "squares"),
        ("**0.137**", ".137"),
        ("`2,5`", "2,5"),
    ]);
    assert_refused::<Game>(&[
        ("{1,2} | {3}", "different moves (partizan"),
        ("1.25e1", "not a whole number"),
        ("2·5", "Expected"),
        ("3 1 000", "thousands"),
        ("1. 2,5", "Expected"),
        ("2^3-2^5", "range"),
        ("{10^99}", "too large"),
        ("kayels", "Did you mean “kayles”?"),
        ("sim", "not offered"),
    ]);
    assert_eq!("Chomp(2x4)".parse::<Position>().unwrap().to_string(), "chomp(4,4)");
    assert!(!refusal::<Word>("tetrabonacci").0.contains("tribonacci"));
    assert_same::<Heap>(&[
        ("10^{30} + 1", "10^30+1"),
        ("2 \\times 10^(9)", "2e9"),
        ("10¹²", "1e12"),
    ]);
}

#[test]
fn dots_count_in_equal_steps_or_are_refused() {
    assert_same::<Game>(&[
        ("1, 5, 6, ..., 10", "1,5..10"),
        ("1, 2, ..., 16", "1..16"),
        ("2, 4, ..., 16", "2,4,6,8,10,12,14,16"),
        ("1, 2, 4, 6, ..., 12", "1,2,4,6,8,10,12"),
        ("1, 4, ..., 13", "1,4,7,10,13"),
        ("1, 2, 7, 8, 9, ..., 12", "1,2,7..12"),
        ("1, 2, ..., 5, 20", "1..5,20"),
    ]);
    assert_refused::<Game>(&[
        ("{1,2,4,8,...,32}", "powers of 2, write 1,2,4,8,16,32."),
        ("{1,2,4,...,10}", "For steps of 2, write 6"),
        ("{1,3,7,...,63}", "steps differ"),
        ("{2,3,5,7,...,19}", "primes, write 2,3,5,7,11,13,17,19."),
        ("{1,2,3,5,7,...,19}", "steps differ"),
        ("{1,2,3,5,...,21}", "Fibonacci"),
        ("{1,2,4,5,7,8,...,20}", "steps differ"),
        ("{1,10,...,1000}", "1,10,100,1000"),
        ("{1,4,...,100}", "squares"),
        ("{2,4,...,32,64}", "two patterns"),
        ("{21,15,10,...,5}", "steps differ"),
        ("1,3,5...11", "two things"),
        ("1,2,4...64", "two things"),
        ("1, 4, 9, …", "the game is “squares”"),
        ("1, 2, 3, …", "“nim”"),
        ("1, 2, 4, 8, …", "write {2^i for i=0..}"),
    ]);
    assert_eq!(members("{1,2,…,k} for k=1..4"), members("{1..k} for k=1..4"));
    assert_eq!(members("{1,3,...,2n+1} for n=1..3"), "{1,3} {1,3,5} {1,3,5,7}");
    assert_eq!(members("{1,3,...,k} for k=4..5"), "{1,3,5}");
    assert_eq!(members("{1,k,2k,3k,...,5k} for k=2"), "{1,2,4,6,8,10}");
    assert_eq!(members("{k,k-2,...,1} for k=5"), "{1,3,5}");
    assert_eq!(
        members(&"{1} ∪ {4,...,k} for k=6".parse::<Family>().unwrap().to_string()),
        "{1,4,5,6}"
    );
    assert_refused::<Family>(&[
        ("{1,2,4,8,...,64}", "steps differ"),
        ("{1,2,4,...,k}", "steps differ"),
        ("{1,2,...,2^k} for k=1..5", "not in powers"),
        ("{a,2a,4a,...,32a}", "equal steps"),
        ("{1,2,...}", "must end"),
    ]);
}

#[test]
fn positions_and_words() {
    assert_same::<Position>(&[
        ("S(2,5)(9) + S({1,3})(4)", "{2,5}(9) + {1,3}(4)"),
        ("{1,2^{3}}(9)", "{1,8}(9)"),
        ("*2 + * + *(10^3)", "nim(2) + nim(1) + nim(1000)"),
        ("Dawson's chess(9) + Wythoff's game(1,2)", "dawson(9) + wythoff(1,2)"),
    ]);
    assert_refused::<Position>(&[("1 4 6", "nim(1,4,6)")]);
    assert_eq!("3/7".parse::<Word>().unwrap().period(), Some("7"));
    assert_eq!("(√5-1)/2".parse::<Word>().unwrap().alphabet(), "ab");
    assert_refused::<Word>(&[
        ("sturmian(phi)", "write (√5-1)/2."),
        ("sturmian(3/2)", "write 3/5."),
    ]);
}

#[test]
fn ranges_as_mathematicians_write_them() {
    assert_same::<Family>(&[
        ("{a,b,c} for 2 <= a < b < c <= 20", "{a,b,c} for a=2..18, b=a+1..19, c=b+1..20"),
        ("{a,b} for 9 > b ≥ a > 0", "{a,b} for a=1..8, b=a..8"),
        ("{a,b,c} for c=9, a < b < c", "{a,b,c} for c=9, a=1..c-2, b=a+1..c-1"),
        ("{1,c} for c >= 8", "{1,c} for c=8..64"),
        ("{1,c} for c=100..", "{1,c} for c=100..163"),
        ("{2,5} ∪ {c} for c=6..9", "{2,5,c} for c=6..9"),
    ]);
    assert_eq!(members("{c} for c from 999 to 1e3"), "{999} {1000}");
    assert_eq!(members("{c} for c ∈ {2, ..., 3}"), "{2} {3}");
    assert_eq!(members("{a,c} for c=5..6, 3/2 < a < c/2"), "{2,5} {2,6}");
    assert_refused::<Family>(&[("{a,b} for 2 <= a, b <= 9", "one range")]);
}

#[test]
fn with_no_range_it_is_the_moves_that_increase() {
    assert_same::<Family>(&[
        ("{1,6,7k+2}", "{1,6,7k+2} for k=1..64"),
        ("{1,20,7k+2}", "{1,20,7k+2} for k=3..64"),
        ("{2k+1,100}", "{2k+1,100} for k=1..49"),
        ("{3,k,2k,30}", "{3,k,2k,30} for k=4..14"),
        ("{a,a+d}", "{a,a+d} for d=1..64, a=1..64"),
        ("{a,2a,b}", "{a,2a,b} for b=3..64, a=1..(b-1)/2"),
        ("{1,6,k^2,90}", "{1,6,k^2,90} for k=3..9"),
        ("{a,b} for a=1..5", "{a,b} for a=1..5, b=a+1..a+64"),
        ("{a,b,2a}", "{a,b,2a} for b=2..64, a=1..b-1"),
    ]);
    let all = "for c=1..20, b=1..20, a=1..20 where";
    assert_eq!(
        members("{a,2b+1,a+b+c,20}"),
        members(&format!("{{a,2b+1,a+b+c,20}} {all} a < 2b+1 < a+b+c < 20"))
    );
}

#[test]
fn membership_congruence_and_remainders() {
    let those = |condition: &str| members(&format!("{{c}} for c=1..9, b=2 where {condition}"));
    for (typed, sets) in [
        ("c in {b, b+3, 8..20}", "{2} {5} {8} {9}"),
        ("c not in 2..8", "{1} {9}"),
        ("c ≡ 4 (mod b+1) and c > 1", "{4} {7}"),
        ("c = -1(mod 4)", "{3} {7}"),
        ("c ≡ 1 mod 4", "{1} {5} {9}"),
        ("c ≢ 1 (mod b)", "{2} {4} {6} {8}"),
        ("c mod -3 = -2", "{1} {4} {7}"),
    ] {
        assert_eq!(those(typed), sets, "{typed}");
    }
    let adds_up =
        "{1} for a=-9..9, b=-4..4, d=1..2 where b != 0 and a != (a div (b/d))*(b/d) + a mod (b/d)";
    assert_eq!(members(adds_up), "");
    assert!("c ≡ 1 (mod b+1) implies period in {a+b, b+c}".parse::<Claim>().unwrap().has_premise());
    assert_refused::<Claim>(&[("c = 1 mod 7", "congruence"), ("c in [1,5]", "in braces")]);
}
