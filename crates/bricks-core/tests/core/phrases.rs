//! Games, positions, families and claims in people's own words.

use bricks_core::{check, solve, values};
use bricks_games::game::Game;
use bricks_games::sum::Position;
use bricks_sweep::claim::Claim;
use bricks_sweep::family::Family;

use crate::support::{refusal, test};
use crate::typed::{assert_refused, assert_same};

const GAMES: [(&str, &str); 22] = [
    ("take either 2 or 5", "2,5"),
    ("You may remove one, three or four stones from the pile.", "1,3,4"),
    ("remove between 2 and 6 matches", "2..6"),
    ("no more than 4", "1..4"),
    ("Powers of three", "{3^i for i=0..}"),
    ("subtract a cube", "{i^3 for i=1..}"),
    ("take at most half of the stones", "{k where k <= n/2}"),
    ("at least half", "half"),
    ("take a proper divisor", "{k where k divides n and k < n}"),
    ("2 more than a multiple of 15", "{2+15i for i=0..}"),
    ("{m : m | n, 2m < n}", "{m where m divides n and 2m < n}"),
    ("$\\{k \\mid k \\mid n\\}$", "{k where k divides n}"),
    ("{k ∈ ℕ | gcd(k,n) = 1, k < n}", "{k where gcd(k,n) = 1 and k < n}"),
    ("{3^i : i ≥ 1}", "{3^i for i >= 1}"),
    ("ℕ∖{1,4}", "all but {1,4}"),
    ("N \\ {1,4}", "all but {1,4}"),
    ("take any number except 2 or 3", "all but {2,3}"),
    ("dawsons-kayles", ".07"),
    ("LaskersNim", "lasker"),
    ("Octal .007", ".007"),
    ("take up to 4", "1..4"),
    ("Sink 2, 5 or 7", "sink {2,5,7}"),
];

#[test]
fn a_phrase_is_the_same_game_alone_in_misere_play_and_in_a_sum() {
    assert_same::<Game>(&GAMES);
    for (typed, plain) in GAMES {
        let game = plain.parse::<Game>().unwrap();
        let misere = format!("misere {game}");
        assert_same::<Game>(&[(&format!("misère {typed}"), &misere)]);
        assert_same::<Game>(&[(&format!("{typed} (last stone loses)"), &misere)]);
        let sums = [format!("nim(2) + {typed} (9, 4) + *3"), format!("nim(2) + {game}(9,4) + *3")];
        assert_same::<Position>(&[(&sums[0], &sums[1])]);
        assert!(Game::read_finite_set(typed).is_none_or(|set| set == game), "{typed}");
    }
}

#[test]
fn the_end_of_a_text_may_say_who_wins() {
    assert_same::<Game>(&[
        ("1,2,4 last brick loses", "misere 1,2,4"),
        ("Take 1 or 2. Whoever takes the last coin loses.", "misere 1,2"),
        ("kayles, and the last move wins", "kayles"),
        ("misere nim, last move loses", "misere nim"),
        ("\"cubes in misère play\"", "misere {i^3 for i=1..}"),
    ]);
    assert_same::<Position>(&[
        ("nim(1,4), last move loses (misère)", "misere nim(1,4)"),
        ("misere take 2 to 5 (9)", "misere {2..5}(9)"),
        ("Wythoff’s Nim (3,7)", "wythoff(3,7)"),
    ]);
}

#[test]
fn anything_else_is_refused_with_examples_or_its_cause() {
    assert_refused::<Game>(&[
        ("take half", "“at most half”"),
        ("take a few", "Bricks cannot read “take a few” as a game. The nearest"),
        ("proper factors", "are “proper divisors”"),
        ("powers of 2 or 3", "“powers of 2”"),
        ("between 9 and 2", "is empty"),
        ("either 2, 5, 1,200", "thousands"),
        ("either 1, 2, 3...", "must end"),
        ("1, 2, 3... last brick loses", "must end"),
        ("misere nim, last brick wins", "last"),
        ("{k : k = 1, k = 2 or k = 5}", "Expected"),
        ("{b^b}", "{b^b for b=1..}"),
        ("0.[7]", "recurring digit is not offered"),
        (".1333…", "recurring digit is not offered"),
        ("{1,2 | 3}", "partizan"),
    ]);
    assert_refused::<Position>(&[
        ("Green Hackenbush(3)", "Games on graphs are not offered"),
        ("at most half", "“(” and a size"),
        ("nim(2) + take some (4)", "The nearest"),
    ]);
    assert_eq!(refusal::<Position>("cubes(4) + kayels(3)").1, "kayels");
    assert_eq!(refusal::<Position>("nim(1) + between 9 and 2 (3)").1, "between 9 and 2");
}

#[test]
fn a_rule_may_go_over_a_range() {
    let same = |rules: [&str; 2]| rules.map(|rule| values(rule, 80).unwrap());
    for rules in [
        ["{k where any(k*d = n for d in 2..n)}", "proper divisors"],
        ["{k where any(k = d^2 for d in 1..k)}", "squares"],
        [
            "{k where k <= n/2 and count(d divides k for d in 1..k) = 2}",
            "{k where k <= n/2 and prime(k)}",
        ],
    ] {
        let [ranged, plain] = same(rules);
        assert_eq!(ranged, plain, "{rules:?}");
    }
    let nimbers = values("{k where any(k = n/d + d for d in 1..n)}", 20).unwrap();
    let lost = Vec::from_iter((0..20).filter(|&heap| nimbers[heap] == 0));
    assert_eq!(lost, [0, 1, 2, 3, 5, 7, 11, 13, 16, 17, 19]);
    assert_eq!(solve("{k where any(k*d = n for d in 2..n)}(12)").unwrap().moves.len(), 2);
    let endless = values("{k where any(k + n = -d for d in 1..10^15)}", 3).unwrap_err();
    assert!(endless.to_string().starts_with("Too much work for one heap"), "{endless}");
    assert_refused::<Game>(&[("{k where k in moves}", "Only a claim")]);
}

#[test]
fn conditions_after_commas() {
    assert_same::<Family>(&[
        (
            "{a,3a,c}, a ≥ 2, c > 3a, gcd(a,c) = 1",
            "{a,3a,c} where a >= 2 and c > 3a and gcd(a,c) = 1",
        ),
        ("{a,b} with a > 2, and b < 9", "{a,b} where a > 2 and b < 9"),
        ("{1,b}, for b=2..9", "{1,b} for b=2..9"),
        ("take 2, 4 or c", "{2,4,c}"),
    ]);
    assert_refused::<Family>(&[
        ("{a,b}, a = 1, a = 2 or a = 3", "two things"),
        ("{a,b}, a, b > 2", "is a number"),
        ("{1,b}, b=2..9", "follows “for”"),
    ]);
}

#[test]
fn iff_and_membership_in_the_moves() {
    for (claim, failures) in [
        ("period = 2 iff b mod 2 = 1", 0),
        ("b > 3 <=> b > 5", 2),
        ("b > 5 if and only if b > 3", 2),
        ("b > 8 implies b > 3 ⇔ b > 5", 0),
        ("all((g(n) = 0) iff (g(n+1) = 1) for n in 0..3b)", 0),
        ("3 in moves", 7),
        ("b - 2 not in moves", 1),
        ("gcd(moves) ∈ moves and count(x in moves for x in 1..20) = 2", 0),
    ] {
        assert_eq!(check(claim, "{1,b} for b=2..9").unwrap().failed, failures, "{claim}");
    }
    assert_refused::<Claim>(&[
        ("a = 1 iff b = 2 iff c = 3", "parentheses"),
        ("a iff b = 2", "is a number"),
    ]);
}
