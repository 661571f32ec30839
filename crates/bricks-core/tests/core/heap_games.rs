use bricks_games::Outcome;
use bricks_games::game::Game;
use bricks_games::ruleset::Behaviour;
use bricks_kernel::Fuel;
use bricks_syntax::Heap;

use crate::support::{explorer, in_slices, refusal, test};
use crate::tree::{heap_moves, heap_nimbers};

#[rustfmt::skip]
const GAMES: [&str; 20] = [
    "nim", "half", "threes", "rims", "squares", "grundy", "kayles", "dawson", "bricks", "{2,4,7}",
    ".34", "4.3", ".007", ".1", "lasker", "primes", "all but {2,3,6,8}", "{k where k <= n/2}",
    "{k where k mod 3 = 1}", "{2^i for i=0..}",
];

pub fn values(game: &str, count: usize) -> Vec<u32> {
    let (mut explorer, mut nimbers) = (explorer(game), Vec::new());
    in_slices(20_000, |fuel| explorer.nimbers(0, count, &mut nimbers, fuel)).0.unwrap();
    nimbers
}

#[test]
fn formulas_and_tables_equal_the_mex_of_the_rules() {
    for game in GAMES {
        assert_eq!(values(game, 130), heap_nimbers(game, 130), "{game}");
    }
}

#[test]
fn the_first_terms_are_those_of_the_oeis() {
    for (game, id, terms) in [
        ("kayles", "A002186", "0 1 2 3 1 4 3 2 1 4 2 6 4 1 2 7 1 4 3 2 1 4 6 7 4 1 2 8 5 4"),
        ("dawson", "A002187", "0 1 1 2 0 3 1 1 0 3 3 2 2 4 0 5 2 2 3 3 0 1 1 3 0 2 1 1 0 4"),
        ("treblecross", "A071426", "0 1 1 1 2 2 0 3 3 1 1 1 0 4 3 3 3 2 2 2 4 4 0 5 5 2 2 2 3 3 0"),
        (".106", "A071458", "0 1 0 0 0 1 2 2 2 1 4 4 0 1 0 6 2 1 2 4 2 1 0 4 5 1 6 6 5 1 2"),
        ("grundy", "A002188", "0 0 0 1 0 2 1 0 2 1 0 2 1 3 2 1 3 2 4 3 0 4 3 0 4 3 0 4 1 2"),
        ("squares", "A014586", "0 1 0 1 2 0 1 0 1 2 0 1 0 1 2 0 1 0 1 2 0 1 0 1 2 3 2 3 4 5"),
    ] {
        let terms: Vec<u32> = terms.split(' ').map(|term| term.parse().unwrap()).collect();
        assert_eq!(values(game, terms.len()), terms, "{id}");
    }
    assert_eq!(values("treblecross", 3_000), values(".007", 3_002)[2..]);
    let grundy = values("grundy", 5_000);
    assert_eq!(
        (0..5_000).filter(|&heap| grundy[heap] == 0).take(14).collect::<Vec<_>>(),
        [0, 1, 2, 4, 7, 10, 20, 23, 26, 50, 53, 270, 273, 276],
        "A036685"
    );
    let squares = values("squares", 1_200);
    let firsts: Vec<_> =
        (0..17).map(|value| squares.iter().position(|&nimber| nimber == value).unwrap()).collect();
    assert_eq!(
        firsts,
        [0, 1, 4, 25, 28, 29, 75, 103, 200, 234, 315, 364, 479, 633, 802, 1054, 1173],
        "A297963"
    );
}

#[test]
fn a_step_lists_every_move_with_both_parts_of_a_split() {
    for game in GAMES {
        let (mut explorer, nimbers) = (explorer(game), heap_nimbers(game, 40));
        for heap in 0..40 {
            let step = Fuel::finish(|fuel| explorer.step(heap, fuel)).unwrap();
            let mut left = Vec::new();
            for option in &step.options {
                let parts: Vec<u64> = option
                    .split
                    .iter()
                    .map(|split| split.smaller)
                    .chain([option.leaves.saturated()])
                    .collect();
                let of_parts: Vec<u32> = parts.iter().map(|&part| nimbers[part as usize]).collect();
                assert_eq!(option.take.saturated() + parts.iter().sum::<u64>(), heap);
                assert_eq!(option.nimber, of_parts.iter().fold(0, |sum, nimber| sum ^ nimber));
                assert!(option.split.as_ref().is_none_or(|split| split.nimbers == of_parts[..]));
                left.push(parts);
            }
            left.sort();
            assert_eq!(left, Vec::from_iter(heap_moves(game, heap)), "{game}({heap})");
        }
    }
    let step = Fuel::finish(|fuel| explorer("nim").step(1 << 30, fuel)).unwrap();
    assert_eq!((step.nimber, step.options.len(), step.more), (1 << 30, 10_000, true));
}

#[test]
fn formulas_answer_for_a_thousand_digits() {
    let heap: Heap = "10^999".parse().unwrap();
    for (game, nimber) in [
        ("nim", heap.to_string()),
        ("rims", heap.to_string()),
        ("half", "3319".to_owned()),
        ("threes", "3".repeat(999)),
    ] {
        let mut explorer = explorer(game);
        assert!(matches!(
            Fuel::finish(|fuel| explorer.behaviour(fuel)),
            Behaviour::Aperiodic { formula: Some(_), .. }
        ));
        let verdict = Fuel::finish(|fuel| explorer.verdict(&heap, fuel));
        assert_eq!(verdict.nimber.unwrap().to_string(), nimber);
        assert_eq!(verdict.more, game == "rims", "{game}");
    }
}

#[test]
fn with_neither_period_nor_formula_a_far_heap_is_unknown() {
    for game in ["squares", "grundy", "treblecross"] {
        let mut explorer = explorer(game);
        explorer.set_max_heaps(2_000);
        let mut outcome =
            |heap: u64| Fuel::finish(|fuel| explorer.verdict(&heap.into(), fuel)).outcome;
        assert_ne!(outcome(1_999), Outcome::Unknown);
        assert_eq!([outcome(2_000), outcome(1 << 32), outcome(u64::MAX)], [Outcome::Unknown; 3]);
    }
}

#[test]
fn games_are_read_as_people_write_them() {
    for (text, name) in [
        ("0.007", ".007"),
        ("·77", ".77"),
        ("4.", "4.0"),
        ("4.00", "4.0"),
        (".0", ".0"),
        ("4", "{4}"),
        (" Kayles ", "kayles"),
        ("S = {2,3}", "{2,3}"),
    ] {
        assert_eq!(text.parse::<Game>().unwrap().to_string(), name);
    }
    let long = format!(".{}", "7".repeat(10_001));
    for (text, cause, place) in [
        ("0.8", "8 is not an octal digit", "8"),
        ("kales", "Did you mean “kayles”?", "kales"),
        ("chess", "is not offered", "chess"),
        (
            "marbles",
            "no game called “marbles”. The nearest that Bricks can read are “Kayles”",
            "marbles",
        ),
        ("chop", "chop(4x5)", "chop"),
        ("nim(3)", "nothing after", "("),
        (&long, "limit is 10,000 digits", &long[1..]),
    ] {
        let (message, at) = refusal::<Game>(text);
        assert!(message.contains(cause) && at == place, "{message}");
    }
}

#[test]
fn the_rules_of_a_code_come_from_its_digits() {
    let rules = |code: &str| code.parse::<Game>().unwrap().rules();
    assert_eq!(
        rules(".34"),
        "Take 1 from any heap, and leave the rest as one heap. Or take 2 and split the rest into two heaps."
    );
    assert_eq!(
        rules("4.0101"),
        "Split a heap into two, and take nothing. Or take 2 or 4 if that is the whole heap."
    );
    assert_eq!(
        rules(".77777"),
        "Take 1 to 5 from any heap, and split the rest into two heaps if you like."
    );
}
