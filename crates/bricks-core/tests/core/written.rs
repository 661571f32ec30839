use bricks_games::Outcome;
use bricks_games::game::Game;
use bricks_games::ruleset::Behaviour;
use bricks_games::sum::Position;
use bricks_kernel::Fuel;
use bricks_syntax::ErrorKind;

use crate::heap_games::values;
use crate::support::{explorer, in_slices, refusal, test};
use crate::tree::{heap_moves, heap_nimbers};

type IsMove = fn(usize, usize) -> bool;

/// The nimbers when `is_move(k, n)` says whether k may be taken from n.
pub fn by_mex(count: usize, is_move: impl Fn(usize, usize) -> bool) -> Vec<u32> {
    let mut nimbers = Vec::new();
    for heap in 0..count {
        let takes = (1..=heap).filter(|&take| is_move(take, heap));
        nimbers.push(bricks_kernel::mex(&Vec::from_iter(takes.map(|take| nimbers[heap - take]))));
    }
    nimbers
}

pub fn digits(nimbers: &[u32]) -> String {
    nimbers.iter().flat_map(|&nimber| char::from_digit(nimber, 36)).collect()
}

/// What may be taken from a heap to win its sum with a heap of Nim.
pub fn winning_takes(game: &str, heap: usize, nim: u32) -> Vec<usize> {
    let solution = bricks_core::solve(&format!("{game}({heap}) + nim({nim})")).unwrap();
    assert!(!solution.more);
    let moves = solution.moves.iter().filter(|play| play.part == 0);
    moves.map(|play| heap - play.sizes[0].small().unwrap() as usize).collect()
}

fn is_prime(number: usize) -> bool {
    crate::tree::is_prime(number as u64)
}

fn behaviour(game: &str, max_heaps: u64) -> Behaviour {
    let mut explorer = explorer(game);
    explorer.set_max_heaps(max_heaps);
    in_slices(30_000, |fuel| explorer.behaviour(fuel)).0
}

#[test]
fn infinite_sets_start_as_in_the_oeis() {
    for (game, id, first) in [
        ("primes", "A014589", "0011223340011223344556677041526347001122"),
        ("{k where square(k)}", "A014586", "0101201012010120101201012323453234012320"),
        ("fibonacci", "A014588", "0123012345012301234501230123450123450123"),
        ("factorials", "A014587", "0120123012012301201230123012012301201230"),
        ("triangular", "A019509", "0101012320101012320101012320101012323234"),
        ("{k where square(5(k+1)^2 - 4)}", "A242082", "0101201012012010120101201201012012010120"),
    ] {
        assert_eq!(digits(&values(game, first.len())), first, "{id}");
    }
}

#[test]
fn named_games_written_as_rules_keep_their_nimbers() {
    for (name, rule) in [
        ("half", "{k where 2k >= n}"),
        ("half", "{k | k ≥ n/2}"),
        ("threes", "{k where (3 divides k and k < n) or (k = n and n mod 3 = 2)}"),
        ("squares", "{k where square(k)}"),
        ("squares", "{n^2 for n=0..}"),
        ("triangular", "{i(i-1)/2 for i=0..}"),
        ("primes", "{k where k in primes}"),
        ("nim", "{k where k > 0}"),
        ("1,4,9", "{i^2 for i=1..3}"),
    ] {
        assert_eq!(values(rule, 1_200), values(name, 1_200), "{rule}");
    }
}

#[test]
fn a_rule_has_the_nimbers_of_a_plain_mex_loop() {
    let rules: [(&str, IsMove); 16] = [
        ("{k where k > 2 and (square(k) or k < 9 and n > 3k)}", |k, n| {
            k > 2 && (k.isqrt().pow(2) == k || k < 9 && n > 3 * k)
        }),
        ("{k where (3500n*k + 7) mod (n mod 9 + 1) = 0}", |k, n| {
            (3_500 * (n * k) as u64 + 7).is_multiple_of(n as u64 % 9 + 1)
        }),
        ("{k where 3k > n and k^2 != 4n and 1100 - k >= n}", |k, n| {
            3 * k > n && k * k != 4 * n && k + n <= 1_100
        }),
        ("{k where k = 1 or (prime(k) and k divides n)}", |k, n| {
            k == 1 || n % k == 0 && is_prime(k)
        }),
        ("{k where k/3 + 1/2 < (n - k)/5}", |k, n| 10 * k + 15 < 6 * (n - k)),
        ("{k where n/k > 3 or k = n}", |k, n| n > 3 * k || k == n),
        ("{k where k != 7 and n/(k - 7) < 2}", |k, n| k < 7 || k > 7 && n < 2 * (k - 7)),
        ("{k where 2 divides n implies k^2 <= n}", |k, n| n % 2 == 1 || k * k <= n),
        ("{k where not prime(n - k) and k < 9}", |k, n| k < 9 && !is_prime(n - k)),
        ("{k where k <= (if n mod 3 = 0 then n/4 else min(n div k, 5))}", |k, n| {
            if n % 3 == 0 { 4 * k <= n } else { k <= (n / k).min(5) }
        }),
        ("{k where (n/2 + k/2) mod 3 = 1}", |k, n| (n + k) % 6 == 2),
        ("{2^i for i=0.. where 2^i <= n/2}", |k, n| k.is_power_of_two() && 2 * k <= n),
        ("{p-1 for p in primes}", |k, _| is_prime(k + 1)),
        ("{p+2 for p in primes where p mod 4 = 1}", |k, _| k % 4 == 3 && is_prime(k - 2)),
        ("{k where k mod 4 = 0 or k = 3}", |k, _| k % 4 == 0 || k == 3),
        ("primes", |k, _| is_prime(k)),
    ];
    for (rule, is_move) in rules {
        assert_eq!(values(rule, 1_100), by_mex(1_100, is_move), "{rule}");
    }
}

#[test]
fn periods_are_proved_for_powers_remainders_and_the_primes_with_one() {
    for (rule, period) in [
        ("{2^i for i=0..}", 3),
        ("{2^i for i=1..}", 6),
        ("{3^i for i=0..}", 2),
        ("{10^i for i=0..}", 11),
        ("{1000^i for i=0..}", 1_001),
        ("{(3^i + 1)/2 for i=0..}", 3),
        ("{k where k = 1 or prime(k)}", 4),
        ("{k where k mod 5 != 0}", 5),
        ("{k where gcd(k, 6) = 1}", 2),
        ("{k where k mod 3 = 1}", 3),
        ("{3i+1 for i=0..}", 3),
        ("{k where k divides 12}", 5),
        ("{k where k < 1}", 1),
    ] {
        assert_eq!(behaviour(rule, 20_000).period(), Some(period), "{rule}");
    }
    let powers = bricks_core::solve("{2^i for i=0..}(10^250)").unwrap();
    assert_eq!((powers.outcome, powers.moves.len(), powers.more), (Outcome::N, 416, false));
    let primes =
        |heap| bricks_core::solve(&format!("{{k where k = 1 or prime(k)}}({heap})")).unwrap();
    assert_eq!((primes("10^99 + 2").moves.len(), primes("10^99 + 2").more), (1, false));
    assert!(primes("10^99 + 3").more);
    let all = bricks_core::solve("{k where k mod 3 = 1}(10^99)").unwrap();
    assert_eq!((all.moves[0].text.as_str(), all.moves.len(), all.more), ("0", 1, false));
}

#[test]
fn a_proved_period_holds_far_past_its_proof_with_every_winning_move() {
    let (mut random, mut proved) = (fastrand::Rng::with_seed(15), 0);
    for _ in 0..120 {
        let [modulus, extra, late] = [2..8, 1..9, 1..300].map(|range| random.usize(range));
        let (remainders, kind) = (random.u8(..) | 2, random.usize(..4));
        let kept = Vec::from_iter(
            (0..modulus).filter(|r| remainders >> r & 1 == 1).map(|r| r.to_string()),
        );
        let more = [
            format!("k = {late}"),
            format!("prime(k + {extra})"),
            format!("k < {extra}"),
            "k = 0".into(),
        ];
        let rule =
            format!("{{k where k mod {modulus} in {{{}}} or {}}}", kept.join(","), more[kind]);
        let is_move = |k: usize, _| {
            remainders >> (k % modulus) & 1 == 1
                || [k == late, kind == 1 && is_prime(k + extra), k < extra, false][kind]
        };
        if behaviour(&rule, 512).period().is_some() {
            proved += 1;
            let nimbers = by_mex(900, is_move);
            assert_eq!(values(&rule, 900), nimbers, "{rule}");
            let (heap, nimber) = (random.usize(800..900), nimbers[random.usize(..20)]);
            let wins = (1..=heap).filter(|&k| is_move(k, heap) && nimbers[heap - k] == nimber);
            assert_eq!(winning_takes(&rule, heap, nimber), Vec::from_iter(wins), "{rule}");
        }
    }
    assert!(proved > 40, "{proved}");
}

#[test]
fn a_repeat_that_is_only_seen_is_never_a_period() {
    for (game, heaps, period) in [
        ("factorials", 5_000, 25),
        ("{k where k <= 2 or k = 9000}", 8_000, 3),
        ("{k where k = 1 or (prime(k) and k divides n)}", 2_000, 4),
        ("{k where k = 1 or (k > 5000 and square(k))}", 4_000, 2),
        ("{(i^3 - i) * 1001 + i for i=1..}", 4_000, 2),
    ] {
        let found = behaviour(game, heaps);
        let Behaviour::Unproved { seems, searched, .. } = found else {
            panic!("{game}: {found:?}")
        };
        assert_eq!(
            (seems.map(|seen| seen.cycle.period), searched),
            (Some(period), heaps),
            "{game}"
        );
        let json = serde_json::to_value(found).unwrap();
        assert_eq!((json["status"].as_str(), json.get("period")), (Some("unknown"), None));
    }
    assert_eq!(values("factorials", 5_051)[5_050], 4);
    assert!(matches!(behaviour("primes", 5_000), Behaviour::Unproved { seems: None, .. }));
}

/// Larsson and Fox, 2015.
#[test]
fn every_other_fibonacci_number_less_one_loses_at_the_larger_heaps_of_wythoff() {
    let nimbers = values("{k where square(5(k+1)^2 - 4)}", 20_000);
    let lost = (0..20_000).filter(|&heap| nimbers[heap as usize] == 0);
    let larger = (0u64..).map(|i| (3 * i + (5 * i * i).isqrt()) / 2);
    assert!(lost.eq(larger.take_while(|&heap| heap < 20_000)));
}

#[test]
fn a_fault_names_the_heap_and_the_move() {
    for (rule, message) in [
        (
            "{k where k < 3 or n mod (k - 5) = 0}",
            "Division by zero in RULE, at heap 5 and the move 5.",
        ),
        ("{k where k/(n - 9) < 1}", "Division by zero in RULE, at heap 9 and the move 1."),
        (
            "{k where n/(k - 4) < 9 and prime(k)}",
            "Division by zero in RULE, at heap 4 and the move 4.",
        ),
        ("{k where 2^k > n}", "A number larger than 2^63 in RULE, at heap 63 and the move 63."),
        ("{k where 6/(k - 3) > 1}", "Division by zero in RULE, at heap 3 and the move 3."),
    ] {
        for error in [
            bricks_core::period(rule).unwrap_err(),
            bricks_core::values(rule, 70).unwrap_err(),
            bricks_core::solve(&format!("nim(2) + {rule}(70)")).unwrap_err(),
        ] {
            assert_eq!(error.to_string(), message.replace("RULE", rule));
            assert_eq!(error.kind(), ErrorKind::Arithmetic);
        }
        assert!(bricks_core::solve(&format!("{rule}(2)")).is_ok());
    }
}

#[test]
fn a_rule_on_the_heap_works_in_slices_and_stops_at_its_budget() {
    let mut game = explorer("{k where k <= n/2}");
    game.set_max_heaps(1_000);
    assert!(in_slices(50_000, |fuel| game.behaviour(fuel)).1 > 20);
    let mut outcome = |heap: u64| Fuel::finish(|fuel| game.verdict(&heap.into(), fuel)).outcome;
    assert_eq!([511, 999, 1_000].map(&mut outcome), [Outcome::P, Outcome::N, Outcome::Unknown]);
    let far = bricks_core::solve("{k where k = n}(10^30)").unwrap();
    assert_eq!((far.outcome, far.over), (Outcome::Unknown, false));
}

#[test]
fn more_heaps_than_a_table_holds_are_refused_before_any_is_computed() {
    for game in
        ["primes", "all but {2,3}", "misere primes", "squares", "grundy", ".007", "{2,4,7}", "nim"]
    {
        let error = bricks_core::values(game, (1 << 27) + 1).unwrap_err();
        assert_eq!(
            error.to_string(),
            format!("Too many heaps of {game}: the limit is 134,217,728.")
        );
    }
    assert!(explorer("primes").check_count(1 << 27).is_ok());
}

#[test]
fn primes_are_told_from_the_composites_that_pass_for_them() {
    let is_move = |number: &str| values(&format!("{{k where prime({number})}}"), 2) == [0, 1];
    let numbers = ["3215031751", "3825123056546413051", "262147", "2^61 - 1", "-7", "7/2"];
    assert_eq!(numbers.map(is_move), [false, false, true, true, false, false]);
}

#[test]
fn laskers_nim_lists_every_move_to_every_nimber() {
    let nimbers = heap_nimbers("lasker", 45);
    for (heap, nim) in (0..45).flat_map(|heap| (0..48).map(move |nim| (heap, nim))) {
        let solution = bricks_core::solve(&format!("lasker({heap}) + nim({nim})")).unwrap();
        let moves = solution.moves.iter().filter(|play| play.part == 0);
        let mut found: Vec<Vec<u64>> =
            moves.map(|play| play.sizes.iter().flat_map(|size| size.small()).collect()).collect();
        found.sort();
        let xor = |left: &Vec<u64>| left.iter().fold(0, |sum, &size| sum ^ nimbers[size as usize]);
        let expected = heap_moves("lasker", heap).into_iter().filter(|left| xor(left) == nim);
        assert_eq!(found, Vec::from_iter(expected), "lasker({heap}) + nim({nim})");
    }
    assert_eq!(bricks_core::solve("lasker(10^999)").unwrap().moves.len(), 2);
}

#[test]
fn what_is_no_rule_or_is_not_offered_says_why() {
    for (text, cause, place) in [
        ("{k where k <= 2*last}", "keep that as a second number", "last"),
        ("{k where k <= 2m}", "keep that as a second number", "m"),
        ("Fibonacci Nim", "has 2 numbers", "Fibonacci Nim"),
        ("partizan {1,2} {3}", "different moves (partizan", "partizan"),
        ("chomp", "has 2 numbers", "chomp"),
        ("misere quotient .77", "does not compute misère quotients", "quotient"),
        ("{(i-1000)^2 for i=0..}", "keep growing", "(i-1000)^2"),
        ("{1^i for i=0..}", "keep growing", "1^i"),
        ("{n/d for d=2..}", "only after “where”", "n"),
        ("{p for p in cubes}", "one of primes", "cubes"),
        ("{k where k+1}", "Compare it", "k+1"),
        ("{k where prime(k)", "unclosed", "{"),
        ("primes ∪ {1}", "within one rule", "∪"),
        ("{1,2,4,8,...}", "{2^i for i=0..}", "..."),
    ] {
        let (message, at) = refusal::<Game>(text);
        assert!(message.contains(cause) && at == place, "{text}: {message} at {at}");
    }
    assert_eq!("\\{k|k² ≤ n\\}".parse::<Game>().unwrap().to_string(), "{k where k^2 <= n}");
    let sum = "{k where k <= n/2}(20) + primes(9) + all but {2,3}(4,5)";
    assert_eq!(sum.parse::<Position>().unwrap().to_string(), sum);
}
