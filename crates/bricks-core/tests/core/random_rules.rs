//! Random rules and conditions, held to an evaluator of this file's own.

use num_rational::Ratio;

use crate::heap_games::values;
use crate::support::{in_slices, test};
use crate::written::by_mex;

type Fraction = Ratio<i128>;
/// The value for two letters, unless it divides by zero.
type Meaning<T> = Box<dyn Fn(i64, i64) -> Option<T>>;

/// `letters` are the two that it may read. They may be the same.
fn number(
    random: &mut fastrand::Rng,
    depth: u32,
    letters: [char; 2],
) -> (String, Meaning<Fraction>) {
    if depth == 0 {
        let (top, bottom) = (random.i128(-5..12), [1, 1, 2, 3, 10][random.usize(..5)]);
        return match random.u8(..5) {
            0 | 1 => (letters[0].into(), Box::new(|first, _| Some(i128::from(first).into()))),
            2 => (letters[1].into(), Box::new(|_, second| Some(i128::from(second).into()))),
            _ => (format!("({top}/{bottom})"), Box::new(move |_, _| Some(Ratio::new(top, bottom)))),
        };
    }
    let sign = ["+", "-", "*", "/", "div", "mod", "^"][random.usize(..7)];
    let (left_text, left) = number(random, depth - 1, letters);
    let (right_text, right): (String, Meaning<Fraction>) = match sign {
        "^" => ("2".into(), Box::new(|_, _| Some(2.into()))),
        "+" | "-" | "*" => number(random, depth - 1, letters),
        _ => number(random, 0, letters),
    };
    let meaning = move |first, second| {
        let (a, b) = (left(first, second)?, right(first, second)?);
        let quotient = || (b != 0.into()).then(|| a / b);
        match sign {
            "+" => Some(a + b),
            "-" => Some(a - b),
            "*" => Some(a * b),
            "/" => quotient(),
            "div" => Some(quotient()?.floor()),
            "mod" => Some(a - b * quotient()?.floor()),
            _ => Some(a * a),
        }
    };
    (format!("({left_text} {sign} {right_text})"), Box::new(meaning))
}

fn condition(
    random: &mut fastrand::Rng,
    depth: u32,
    letters: [char; 2],
) -> (String, Meaning<bool>) {
    if depth > 0 {
        let word = ["and", "or", "implies", "and not"][random.usize(..4)];
        let [(left_text, left), (right_text, right)] =
            [(); 2].map(|()| condition(random, depth - 1, letters));
        let meaning = move |first, second| match (word, left(first, second)?) {
            ("and" | "and not", false) => Some(false),
            ("or", true) | ("implies", false) => Some(true),
            _ => Some(right(first, second)? != (word == "and not")),
        };
        return (format!("({left_text} {word} {right_text})"), Box::new(meaning));
    }
    let sign = ["=", "!=", "<", ">=", "divides", "mod"][random.usize(..6)];
    let depths = [random.u32(..3), random.u32(..2)];
    let [(left_text, left), (right_text, right)] =
        depths.map(|depth| number(random, depth, letters));
    if sign == "mod" {
        let (modulus, below) = (random.i128(2..13), random.i128(1..4));
        let meaning = move |first, second| {
            let value = left(first, second)?;
            Some(value - (value / modulus).floor() * modulus < below.into())
        };
        return (format!("({left_text} mod {modulus} < {below})"), Box::new(meaning));
    }
    let meaning = move |first, second| {
        let (a, b) = (left(first, second)?, right(first, second)?);
        Some(match sign {
            "=" => a == b,
            "!=" => a != b,
            "<" => a < b,
            ">=" => a >= b,
            _ => b == 0.into() || (a != 0.into() && (b / a).is_integer()),
        })
    };
    // A bare `= 1 mod 7` is refused as a likely slip.
    (format!("({left_text} {sign} {right_text} + 0)"), Box::new(meaning))
}

/// A term that grows, with fractions inside it, and its value.
fn term(random: &mut fastrand::Rng) -> (String, impl Fn(i64) -> i128 + use<>) {
    let (shift, below) = (random.i128(0..4), [1, 2, 3, 10, 20, 100][random.usize(..6)]);
    let (power, factor) = (random.i32(1..4), Ratio::new(random.i128(1..6), random.i128(1..4)));
    let (divisor, added) = (Ratio::new(random.i128(3..7), random.i128(1..4)), random.i128(-3..4));
    let text =
        format!("((({factor}) * ((i + {shift})/{below})^{power}) div ({divisor})) + ({added})");
    let value = move |index: i64| {
        let inner = factor * Ratio::new(i128::from(index) + shift, below).pow(power);
        (inner / divisor).floor().to_integer() + added
    };
    (text, value)
}

#[test]
fn the_remainders_of_a_term_with_a_fraction_inside_prove_no_false_period() {
    let rule = "{(i/100)^2 div 1 + 1 for i=1.. where i mod 100 = 49}";
    let moves = Vec::from_iter((0..30).map(|j| (100 * j + 49usize).pow(2) / 10_000 + 1));
    let nimbers = by_mex(400, |take, _| moves.contains(&take));
    assert_eq!((nimbers[182], &values(rule, 400)), (2, &nimbers));
    let solution = bricks_core::solve(&format!("{rule}(182)")).unwrap();
    assert_eq!(solution.nimber, Some(2.into()));
}

#[test]
fn every_period_proved_of_a_random_rule_holds_far_past_its_proof() {
    const BUDGET: u64 = 128;
    const HEAPS: usize = 1_200;
    let (mut random, mut proved) = (fastrand::Rng::with_seed(21), 0);
    for _ in 0..2_000 {
        let (term_text, term) = term(&mut random);
        let (filter_text, admits) = match random.u32(..3) {
            0 => {
                let every = [2, 10, 20, 100][random.usize(..4)];
                let kept = random.i64(0..every);
                let admits = move |index: i64, _| Some(index % every == kept);
                (format!("i mod {every} = {kept}"), Box::new(admits) as Meaning<bool>)
            }
            depth => condition(&mut random, depth - 1, ['i'; 2]),
        };
        let rule = format!("{{{term_text} for i=1.. where {filter_text}}}");
        let mut game = crate::support::explorer(&rule);
        game.set_max_heaps(BUDGET);
        if in_slices(30_000, |fuel| game.behaviour(fuel)).0.period().is_none() {
            continue;
        }
        let mut is_move = vec![false; HEAPS];
        for index in (1..).take_while(|&index| term(index) < HEAPS as i128) {
            if term(index) > 0 && admits(index, index) == Some(true) {
                is_move[term(index) as usize] = true;
            }
        }
        let mut nimbers = Vec::new();
        in_slices(30_000, |fuel| game.nimbers(0, HEAPS, &mut nimbers, fuel)).0.unwrap();
        assert_eq!(nimbers, by_mex(HEAPS, |take, _| is_move[take]), "{rule}");
        proved += 1;
    }
    assert!(proved > 150, "{proved}");
}

#[test]
fn a_random_condition_on_the_heap_allows_the_moves_that_it_says_or_names_its_fault() {
    const HEAPS: i64 = 70;
    let (mut random, mut faults) = (fastrand::Rng::with_seed(22), 0);
    for round in 0..600 {
        let (text, admits) = condition(&mut random, round % 3, ['k', 'n']);
        let found = bricks_core::values(&format!("{{k where {text}}}"), HEAPS as usize);
        if (1..HEAPS).any(|heap| (1..=heap).any(|take| admits(take, heap).is_none())) {
            assert!(found.unwrap_err().to_string().starts_with("Division by zero"), "{text}");
            faults += 1;
        } else {
            let is_move = |take, heap| admits(take as i64, heap as i64) == Some(true);
            assert_eq!(found, Ok(by_mex(HEAPS as usize, is_move)), "{text}");
        }
    }
    assert!((5..200).contains(&faults), "{faults}");
}

#[test]
fn a_random_condition_counts_the_same_sets_as_a_where_and_as_a_claim() {
    const FAMILY: &str = "{a,b} for b=2..14, a=1..b-1";
    let (mut random, mut compared) = (fastrand::Rng::with_seed(23), 0);
    for round in 0..300 {
        let (text, holds) = condition(&mut random, round % 3, ['a', 'b']);
        let pairs = (2..=14).flat_map(|b| (1..b).map(move |a| (a, b)));
        let count = pairs.map(|(a, b)| holds(a, b).map(u64::from)).sum::<Option<u64>>();
        let swept = bricks_core::sweep(&format!("{FAMILY} where {text}"));
        assert_eq!(swept.ok().map(|summary| summary.sets), count, "{text}");
        let checked = bricks_core::check(&text, FAMILY).ok();
        assert_eq!(checked.map(|verdict| verdict.checked - verdict.failed), count, "{text}");
        compared += u32::from(count.is_some());
    }
    assert!(compared > 200, "{compared}");
}
