//! Words, their factors and their games, each against a plain way to the same answer.

use std::collections::BTreeSet;

use bricks_games::words::{FactorSearch, Factors, GameSearch, Portrait, Prefix, Word, slope_near};
use bricks_kernel::Fuel;
use bricks_syntax::ErrorKind;
use fastrand::Rng;
use num_bigint::BigInt;
use num_integer::Integer;

use crate::oeis_words::{A003849, A080843, assert_starts};
use crate::support::{in_slices, refusal, test};

fn word(text: &str) -> Word {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn letters(text: &str, length: usize) -> String {
    let mut prefix = Prefix::new(&word(text), length).unwrap();
    in_slices(101, |fuel| prefix.grow(fuel));
    prefix.as_str().to_owned()
}

fn factors(text: &str, length: usize, prefix: Option<usize>) -> Factors {
    let mut search = FactorSearch::new(&word(text), length, prefix).unwrap();
    in_slices(5_000, |fuel| search.run(fuel).map(Clone::clone)).0
}

fn game(text: &str, board: u32, horizon: u32) -> (Option<bricks_games::words::Stuck>, GameSearch) {
    let mut search = GameSearch::new(&word(text), board, Some(horizon)).unwrap();
    (in_slices(5_000, |fuel| search.run(fuel)).0.stuck, search)
}

fn random_letters(rng: &mut Rng, alphabet: u8, length: usize) -> String {
    (0..length).map(|_| char::from(b'a' + rng.u8(..alphabet))).collect()
}

#[test]
fn the_published_words_agree() {
    let ranks = |text| letters(text, 200).into_bytes().into_iter().map(|c| u32::from(c - b'a'));
    for text in [
        "Fibonacci",
        "a → ab; b → a",
        "b->a a->ab",
        "arnoux-rauzy(ab)",
        "sturmian((sqrt(5)-1)/2)",
        "sturmian(1/φ, 3)",
        "sturmian(1 - 1/phi^2)",
        "sturmian(sqrt(5/4) - .5)",
        "sturmian(2√5/4 + √20 - 2sqrt(5) - 0.5)",
        "sturmian([0;(1)])",
        "sturmian([0;1,1,(1,1,1)])",
    ] {
        assert_starts(ranks(text), A003849);
    }
    for text in ["tribonacci", "a->ab,b->ac,c->a", "Arnoux–Rauzy(a,b,c)"] {
        assert_starts(ranks(text), A080843);
        assert!(Portrait::of(&word(text)).is_tribonacci);
    }
    assert_eq!(letters("0->01,1->10", 8), "01101001");
    assert_eq!(letters("sturmian([0;2,(1,3)])", 999), letters("sturmian(2/(1+sqrt(21)))", 999));
}

#[test]
fn a_fixed_point_is_its_own_image() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..500 {
        let images = [(); 3].map(|()| {
            let length = rng.usize(..4);
            random_letters(&mut rng, 3, length)
        });
        let map = |text: &str| -> String {
            text.bytes().map(|letter| &*images[usize::from(letter - b'a')]).collect()
        };
        let iterate = |start: &str, times| (0..times).fold(start.to_owned(), |text, _| map(&text));
        let grows = |start: &&str| {
            map(start).starts_with(*start) && iterate(start, 5).len() > iterate(start, 4).len()
        };
        let text = format!("a->{},b->{},c->{}", images[0], images[1], images[2]);
        match ["a", "b", "c"].into_iter().find(grows) {
            Some(start) => assert_eq!(letters(&text, iterate(start, 6).len()), iterate(start, 6)),
            None => {
                assert!(refusal::<Word>(&text).0.contains("do not grow an infinite word"), "{text}")
            }
        }
    }
    assert_eq!(letters("a->ab,b->b", 1_000_000), format!("a{}", "b".repeat(999_999)));
}

#[test]
fn arnoux_rauzy_words_are_palindromic_closures() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..100 {
        let directive = format!("{}ab", random_letters(&mut rng, 4, 4));
        let mut closure = Vec::new();
        for letter in directive.bytes().cycle().take(9) {
            closure.push(letter);
            let is_palindrome = |&from: &usize| closure[from..].iter().rev().eq(&closure[from..]);
            let head = (0..).find(is_palindrome).unwrap();
            closure.extend(closure[..head].to_vec().iter().rev());
        }
        assert_eq!(
            letters(&format!("arnoux-rauzy({directive})"), closure.len()).as_bytes(),
            closure
        );
    }
}

/// Letter n for the slope (a + b√d)/c and the intercept (e + f√d)/c, straight from the definition.
fn letter_by_floors([a, b, c, d, e, f]: [i64; 6], n: usize) -> u8 {
    let height = |n: usize| {
        let (whole, roots): (BigInt, BigInt) = (BigInt::from(n) * a + e, BigInt::from(n) * b + f);
        let root = (&roots * &roots * d).sqrt();
        (whole + if roots < BigInt::ZERO { -root - 1 } else { root }).div_floor(&c.into())
    };
    if height(n + 1) > height(n) { b'a' } else { b'b' }
}

#[test]
fn a_line_gives_the_letters_of_its_definition() {
    let mut rng = Rng::with_seed(8);
    let mut tried = 0;
    while tried < 200 {
        let size = [9, 1_000, 1 << 50][tried % 3];
        let [a, e] = [(); 2].map(|()| rng.i64(-size..size));
        let (b, f, d) = (rng.i64(-2..3), rng.i64(-1..2), [2, 3, 5, 12][rng.usize(..4)]);
        let c = rng.i64(1..size);
        let text = format!("sturmian(({a}+{b}*sqrt({d}))/{c}, ({e}+{f}*sqrt({d}))/{c})");
        let Ok(parsed) = text.parse::<Word>() else { continue };
        tried += 1;
        assert_eq!(parsed.period().is_some(), b == 0, "{text}");
        let expected: Vec<u8> =
            (1..=300).map(|n| letter_by_floors([a, b, c, d, e, f], n)).collect();
        assert_eq!(letters(&parsed.to_string(), 300).as_bytes(), expected, "{text}");
    }
}

#[test]
fn a_line_that_grazes_a_corner_far_out_passes_on_the_right_side() {
    // The slope is a hair from 1/3, and the line crosses the corners' own line near n = 2,121,320.
    let c = 3 * 10i64.pow(15);
    for (b, e) in [(1, c / 3 - 3_000_000), (-1, c / 3 + 3_000_000)] {
        let text = format!("sturmian(1/3 + {b}*sqrt(2)/{c}, {e}/{c})");
        let found = letters(&text, 2_121_400).into_bytes();
        assert_ne!(found[..9], found[2_121_390..][..9]);
        for n in 2_121_300..=2_121_400 {
            assert_eq!(found[n - 1], letter_by_floors([c / 3, b, c, 2, e, 0], n), "{text}: {n}");
        }
    }
}

#[test]
fn a_rational_slope_is_periodic() {
    for (slope, period) in [("0.40", "5"), ("[0;2,3]", "7"), ("sqrt(1/4)", "2")] {
        assert_eq!(word(&format!("sturmian({slope})")).period(), Some(period));
    }
    assert_eq!(word("sturmian(0.6180339887498949)").period(), Some("10000000000000000"));
    assert_eq!(factors("sturmian(2/5, 1/7)", 7, None).complexity, [1, 2, 3, 4, 5, 5, 5, 5]);
}

/// Holds the factors to a set of substrings of a prefix.
fn assert_factors(found: &Factors, prefix: &str, text: &str) {
    let of_length = |n: usize| -> BTreeSet<&str> {
        (0..=prefix.len() - n).map(|start| &prefix[start..start + n]).collect()
    };
    let n = found.complexity.len() - 1;
    let counts: Vec<u32> = (0..=n).map(|n| of_length(n).len() as u32).collect();
    assert_eq!(found.complexity, counts, "{text}");
    let (set, longer) = (of_length(n), of_length(n + 1));
    assert!(found.list.iter().map(|factor| &*factor.factor).eq(set.iter().copied()), "{text}");
    let arrows = found.list.iter().flat_map(|factor| {
        factor.followers.chars().map(|letter| format!("{}{letter}", factor.factor))
    });
    assert!(arrows.eq(longer.iter().copied()), "{text}");
    let special = found.list.iter().filter(|factor| factor.followers.len() > 1);
    assert_eq!(found.right_special as usize, special.count());
    let is_closed =
        set.iter().all(|factor| set.contains(&*String::from_iter(factor.chars().rev())));
    assert_eq!(found.unmirrored.is_none(), is_closed, "{text}");
}

#[test]
fn factors_are_those_of_a_set_of_substrings() {
    let mut rng = Rng::with_seed(9);
    for round in 0..90 {
        let [x, y, z] = [2, 2, 1 + round % 2].map(|length| random_letters(&mut rng, 3, length));
        let text = match round % 3 {
            0 => format!("a->a{x},b->{y},c->{z}"),
            1 => format!("arnoux-rauzy({x}{z}ba)"),
            _ => format!("sturmian({}, {round}/97)", slope_near(rng.u32(5..95))),
        };
        let (n, prefix) = (rng.usize(1..7), letters(&text, 12_000));
        let (whole, part) = (factors(&text, n, None), factors(&text, n, Some(30)));
        assert!(whole.exact && !part.exact, "{text}");
        assert_factors(&whole, &prefix, &text);
        assert_factors(&part, &prefix[..30], &text);
    }
}

#[test]
fn counts_are_exact_where_no_prefix_could_show_it() {
    let rare_c = format!("arnoux-rauzy({}c)", "ab".repeat(60));
    for (text, letters) in [
        ("sturmian([0;1000000000000,(1)])", 2),
        ("sturmian(1/2 + sqrt(2)/10^9/10^9, 1/3)", 2),
        (&rare_c, 3),
        ("arnoux-rauzy(aabcd)", 4),
    ] {
        let found = factors(text, 1_000, None);
        assert!(found.complexity.iter().zip(0..).all(|(&count, n)| count == (letters - 1) * n + 1));
        assert_eq!((found.exact, found.right_special, found.unmirrored), (true, 1, None), "{text}");
    }
    assert_eq!(factors("thue-morse", 6, None).complexity, [1, 2, 4, 6, 10, 12, 16]);
    assert!(!factors("a->abc,b->ac,c->", 3, None).exact);
}

#[test]
fn some_words_have_a_game_and_some_provably_none() {
    for directive in ["abc", "aabc", "abac", "abbc", "abcc"] {
        assert_eq!(game(&format!("arnoux-rauzy({directive})"), 50, 50).0, None, "{directive}");
    }
    for percent in (5..100).step_by(9) {
        assert_eq!(game(&format!("sturmian({})", slope_near(percent)), 60, 900).0, None);
    }
    let shifted = "sturmian(1/phi, 0.21)";
    assert_eq!(letters(shifted, 16), "aababaabaababaab");
    assert_eq!(game(shifted, 20, 100).0.unwrap().position, [1, 2]);

    let text = "sturmian(sqrt(2)-1, 9/10)";
    assert_eq!(game(text, 5, 16).0, None);
    let stuck = game(text, 5, 17).0.unwrap();
    assert_eq!(stuck.position, [3, 4]);
    assert!(
        stuck.blocked.iter().any(|blocked| blocked.joins == [[11, 17], [10, 14]]
            || blocked.joins == [[17, 11], [14, 10]])
    );
}

#[test]
fn the_game_found_has_the_word_for_its_p_positions() {
    for (text, layers) in [("fibonacci", 1), ("sturmian(sqrt(3)-1)", 1), ("tribonacci", 13)] {
        let (_, search) = game(text, 12, 200);
        let mut lost: Vec<[u32; 3]> = Vec::new();
        for from in (0..169 * layers).map(|cell| [cell % 13, cell / 13 % 13, cell / 169]) {
            if !lost.iter().any(|&to| search.is_move(from, to)) {
                lost.push(from);
            }
        }
        assert_eq!(BTreeSet::from_iter(&lost), BTreeSet::from_iter(search.p_positions()), "{text}");
    }
}

#[test]
fn a_dragged_slope_snaps_to_an_irrational_that_rounds_to_it() {
    for percent in 1..100 {
        let portrait = Portrait::of(&word(&format!("sturmian({})", slope_near(percent))));
        assert_eq!(((portrait.line[0] + 5_000) / 10_000, portrait.period), (percent, None));
    }
    assert_eq!(slope_near(41), "sqrt(2)-1");
}

#[test]
fn bad_words_are_refused_at_their_fault() {
    let (deep, long) = ("(".repeat(200), "9".repeat(100_000));
    for (text, cause, fault) in [
        ("", "Expected a word", ""),
        ("fibonaci", "Try fibonacci", "fibonaci"),
        ("a->ab", "b has no rule", "ab"),
        ("a->ab,b->a,a->b", "already has a rule", "a"),
        ("a->ab,bb->a", "one letter", "bb"),
        ("a->b,b->a", "letters that start with itself", "a->b,b->a"),
        ("a->ab,b->", "stops growing", "a->ab,b->"),
        ("arnoux-rauzy(aa)", "two different letters", "aa"),
        ("arnoux-rauzy()", "two different letters", ""),
        ("sturmian(sqrt(2))", "below 1", "sqrt(2)"),
        ("sturmian(0)", "above 0", "0"),
        ("sturmian(1)", "below 1", "1"),
        ("sturmian(1/0)", "zero", "1/0"),
        ("sturmian(pi-3)", "Expected a number", "pi"),
        ("sturmian(sqrt(-2))", "not negative", "sqrt(-2)"),
        ("sturmian(sqrt(3)-sqrt(2))", "do not mix", "sqrt(3)-sqrt(2)"),
        ("sturmian(√2-1, √3)", "do not mix", "√2-1, √3"),
        ("sturmian([0;2,(0)])", "first term", "0"),
        ("sturmian([0;2,()])", "Expected a number", ")"),
        ("sturmian(1/2", "unclosed", "("),
        (&format!("sturmian({deep}"), "too deep", "("),
        (&format!("sturmian(1/{long})"), "too long", &long),
    ] {
        let (message, place) = refusal::<Word>(text);
        assert!(message.contains(cause) && place == fault, "{text}: {message} at {place}");
    }
    let fibonacci = word("fibonacci");
    for error in [
        Prefix::new(&fibonacci, 100_000_001).err(),
        FactorSearch::new(&fibonacci, 1_001, None).err(),
        FactorSearch::new(&fibonacci, 5, Some(100_000_000)).err(),
        GameSearch::new(&fibonacci, 201, None).err(),
    ] {
        assert_eq!(error.unwrap().kind(), ErrorKind::Limit);
    }
    assert!(GameSearch::new(&word("arnoux-rauzy(abcd)"), 9, None).is_err());
}

#[test]
fn scraps_of_notation_never_panic() {
    let heads = ["sturmian(1/", "sturmian(.3", "sturmian([0;2", "arnoux-rauzy(a", "a->ab"];
    let scraps: Vec<_> = "a b ,b-> 0 1 2 7 . , ; ( ) ) [ ] / / - + * ^ √ φ".split(' ').collect();
    let (mut rng, mut read) = (Rng::with_seed(10), 0);
    for _ in 0..30_000 {
        let mut text = heads[rng.usize(..heads.len())].to_owned();
        (0..rng.usize(..7)).for_each(|_| text += scraps[rng.usize(..scraps.len())]);
        text += ["", ")", "])", ",b->a"][rng.usize(..4)];
        match text.parse::<Word>() {
            Ok(parsed) => {
                read += 1;
                let mut prefix = Prefix::new(&parsed, 9).unwrap();
                Fuel::finish(|fuel| prefix.grow(fuel));
                assert_eq!(prefix.as_str(), letters(&parsed.to_string(), 9));
            }
            Err(error) => assert!(text.get(error.span().expect(&text)).is_some(), "{text}"),
        }
    }
    assert!(read > 100);
}
