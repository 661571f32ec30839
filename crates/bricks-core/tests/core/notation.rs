use bricks_sweep::family::Family;
use bricks_syntax::set::notation;
use bricks_syntax::{ErrorKind, Heap, Set, values};
use fastrand::Rng;

use crate::support::{refusal, set, test};

#[test]
fn the_ways_to_type_a_set() {
    #[rustfmt::skip]
    let same = [
        "2,4,7", "{2, 4, 7}", "2 4 7", "7;4;2", "[2, 4, 7]", "(2,4,7)", "S = {2,4,7}", "s={2,4,7}",
        "S(2, 4, 7)", r"$S=\{2,4,7\}$", "2, 4, 7,", "2,4,4,7", "2, 4 and 7", "２，４，７",
        "2\u{a0}4\u{a0}7", "2, 4, and 7", r"\left\{2,\,4,\,7\right\}", "2\t4\n7", "{2,4,7}.", "2.0, 4.0, 7.0",
    ];
    for text in same {
        assert_eq!(set(text).moves(), [2, 4, 7], "{text}");
    }
    let others: [(&str, &[u32]); 12] = [
        ("3..6", &[3, 4, 5, 6]),
        ("{3, 4, ..., 7}", &[3, 4, 5, 6, 7]),
        ("{1, 3, …, 9}", &[1, 3, 5, 7, 9]),
        (r"9, 7, \ldots, 3", &[3, 5, 7, 9]),
        ("{3, ..., 5}", &[3, 4, 5]),
        ("1, 4...7", &[1, 4, 5, 6, 7]),
        ("1, 4..6, 10", &[1, 4, 5, 6, 10]),
        ("4", &[4]),
        ("1,500", &[1, 500]),
        ("2,5, 70", &[2, 5, 70]),
        ("2 5 700", &[2, 5, 700]),
        ("2,\\,5,\\,700", &[2, 5, 700]),
    ];
    for (text, moves) in others {
        assert_eq!(set(text).moves(), moves, "{text}");
    }
}

#[test]
fn a_bad_set_is_refused_with_its_cause_and_place() {
    let rows = [
        ("0,2,3", "at least one brick", "0"),
        ("-2,3", "negative", "-2"),
        ("2, -3", "negative", "-3"),
        ("3-7", "3..7", "3-7"),
        ("2, 5, 1,234,567", "the number 1234, or the moves 1 and 234", "1,234"),
        ("2, 5, 1\\,200", "the number 1200", "1\\,200"),
        ("2, 5, 1 200", "the number 1200", "1 200"),
        ("2 5 1,200", "the number 1200", "1,200"),
        ("2;5;1,200", "the number 1200", "1,200"),
        ("1\u{202f}200", "the number 1200", "1\u{202f}200"),
        ("1,000", "the number 1000, or the moves 1 and 0", "1,000"),
        ("2,4.5", "not a whole number", "4.5"),
        ("2, 1.000", "not a whole number", "1.000"),
        ("{}", "no moves", "{}"),
        ("", "no moves", ""),
        ("{2,4", "brace is unclosed", "{"),
        ("{2,4]", "Expected “}”", "]"),
        ("7..3", "is empty", "7..3"),
        ("{1, 3, ..., 8}", "never reaches 8", "..., 8"),
        ("1, 3, ...", "must end", "..."),
        ("0.8", "8 is not an octal digit", "8"),
        ("99999999999999999999", "1,000,000", "99999999999999999999"),
        ("1..999999999", "1,000,000", "999999999"),
        ("1..10001", "10,000", "1..10001"),
        ("２，é", "not part of the notation", "é"),
        ("{a,b,256}", "variable", "a"),
    ];
    for (text, cause, place) in rows {
        let (message, at) = refusal::<Set>(text);
        assert!(message.contains(cause) && at == place, "{text}: {message} at {at}");
    }
}

#[test]
fn overlong_and_overdeep_text_is_refused() {
    let long = "1,".repeat(70_000);
    assert_eq!(long.parse::<Set>().unwrap_err().kind(), ErrorKind::Limit);
    for deep in [
        "(".repeat(65) + "a" + &")".repeat(65),
        "-".repeat(50_000) + "a",
        "a+".repeat(50_000) + "a",
        "a^".repeat(50_000) + "a",
    ] {
        assert!(refusal::<Family>(&format!("{{{deep}}}")).0.contains("the limit is 64"));
    }
    assert!(format!("{{{}a{}}}", "(".repeat(64), ")".repeat(64)).parse::<Family>().is_ok());
}

#[test]
fn heaps() {
    for (text, size) in [
        ("0", 0),
        ("2e3", 2_000),
        ("1,000,000", 1_000_000),
        ("1 000", 1_000),
        ("2^10 - 1", 1_023),
        ("3*10^2 + 7", 307),
    ] {
        assert_eq!(text.parse::<Heap>().unwrap(), size.into());
    }
    assert_eq!("10^1000 - 1".parse::<Heap>().unwrap().to_string(), "9".repeat(1_000));
    for (text, cause) in [
        ("10^1000", "1,000 digits"),
        ("9^999999999", "1,000 digits"),
        ("-3", "negative"),
        ("1 - 2", "negative"),
        ("1,5", "whole number"),
        ("2.5", "whole number"),
    ] {
        assert!(refusal::<Heap>(text).0.contains(cause), "{text}");
    }
}

#[test]
fn numbers_for_a_mex_may_be_zero_or_none() {
    assert_eq!(notation::numbers("3 0 1 1").unwrap(), [0, 1, 3]);
    assert!(notation::numbers("{}").unwrap().is_empty());
}

#[test]
fn mangled_text_never_panics_and_what_is_printed_reads_back() {
    let seeds: Vec<Vec<char>> =
        include_str!("seeds.txt").lines().map(|line| line.chars().collect()).collect();
    let (mut rng, mut read) = (Rng::with_seed(1), 0);
    for _ in 0..20_000 {
        let mut text = seeds[rng.usize(..seeds.len())].clone();
        for _ in 0..rng.usize(..4) {
            let donor = &seeds[rng.usize(..seeds.len())];
            let (at, from) = (rng.usize(..=text.len()), rng.usize(..donor.len()));
            let graft = donor[from..].iter().copied().take(rng.usize(..5));
            text.splice(at..text.len().min(at + rng.usize(..4)), graft);
        }
        read += crate::any_text::exercise(&String::from_iter(text));
    }
    assert!(read > 5_000);
}

#[test]
fn the_first_table_reads_finite_sets_and_no_other_game() {
    let read = bricks_games::game::Game::read_finite_set;
    for text in ["2,4,7", "{2, 4, 7}", "S = {1..5}", "4", "2,5,4095"] {
        assert_eq!(read(text), Some(text.parse().unwrap()), "{text}");
    }
    for text in [
        "4.0",
        "0.77",
        ".07",
        "misere 2,3",
        "all but 2",
        "{k for k=1..3}",
        "nim",
        "2,0",
        "",
        "2,4096",
        "2,10^18",
    ] {
        assert_eq!(read(text), None, "{text}");
    }
}

#[test]
fn a_printed_set_reads_back() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..500 {
        let runs = (0..rng.usize(1..5)).flat_map(|_| (rng.u32(1..1_200)..).take(rng.usize(1..20)));
        let original = Set::new(runs.collect()).unwrap();
        assert_eq!(set(&original.to_string()), original);
    }
}

#[test]
fn a_number_in_a_box_is_read_as_it_stands_or_refused() {
    #[rustfmt::skip]
    let read = [
        (" 12 ", "12"), ("1,000", "1000"), ("1 000", "1000"), ("10^3+7", "1007"), ("1e3", "1000"),
        ("１２", "12"), ("-5", "-5"), ("−1,000", "-1000"), ("10^20", "100000000000000000000"),
    ];
    for (text, digits) in read {
        assert_eq!(values::whole_number(text).unwrap().to_string(), digits, "{text}");
    }
    for text in ["", "1,5", "1.5", "1.000", "12x", "1 2", "-", "-2+3", "--2"] {
        assert_eq!(values::whole_number(text).unwrap_err().kind(), ErrorKind::Syntax, "{text}");
    }
    assert_eq!(values::whole_number("10^9999").unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn the_values_of_variables() {
    let read = |text, only| values::variable_values(text, only).ok();
    assert_eq!(read("a = -4; b=10^3", None), Some(vec![("a".into(), -4), ("b".into(), 1000)]));
    assert_eq!(read("7", Some('c')), Some(vec![("c".into(), 7)]));
    for text in ["7", "c=1,000", "c=", "c=10^19"] {
        assert_eq!(read(text, None), None, "{text}");
    }
}
