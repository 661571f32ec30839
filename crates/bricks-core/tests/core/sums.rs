use std::collections::BTreeSet;

use bricks_games::Outcome;
use bricks_games::sum::{Opponent, Position, Solution, Solver};
use bricks_kernel::Fuel;

use crate::heap_games::values;
use crate::support::{in_slices, refusal, test};
use crate::tree::{Part, Tree, heap_moves, part_moves, replaced, written};

fn solve(position: &str) -> Solution {
    let mut solver = Solver::new(position.parse().expect(position)).most_options(500);
    in_slices(50_000, |fuel| solver.solve(fuel)).0
}

fn nimber(solution: &Solution) -> Option<String> {
    solution.nimber.as_ref().map(ToString::to_string)
}

fn moves(solution: &Solution) -> Vec<String> {
    solution
        .moves
        .iter()
        .map(|play| format!("{}→{}", solution.parts[play.part].text, play.text))
        .collect()
}

#[test]
fn worked_answers() {
    for (position, value, winning) in [
        ("nim(29,22,13,3)", "5", "29→24 22→19 13→8"),
        ("chop(4x5) + bricks(7) + nim(4)", "2", "4x5→2x5"),
        ("{2,5,6}(7,8,9)", "1", "7→5 8→6 8→3 8→2 9→7"),
        ("{2,3}(4)", "2", "4→1"),
        ("kayles(1,11)", "7", "11→3,7"),
        ("nim(7,8,15)", "0", ""),
        ("nim(1,2,3)", "0", ""),
    ] {
        let solution = solve(position);
        assert_eq!(
            (nimber(&solution).unwrap(), moves(&solution).join(" ")),
            (value.to_owned(), winning.to_owned())
        );
    }
    let solution = solve("treblecross(X9X10X11X)");
    let strips: Vec<_> = solution.moves.iter().map(|play| play.text.as_str()).collect();
    assert_eq!(strips, ["X9X2X7X11X", "X9X3X6X11X", "X9X4X5X11X", "X9X10X2X8X"]);
    assert_eq!(
        (nimber(&solution).unwrap().as_str(), solve("nim(29,22,13,3)").deciding_bit),
        ("1", Some(2))
    );
}

pub fn random_part(random: &mut fastrand::Rng, most: u64) -> Part {
    const GAMES: [&str; 25] = [
        "lasker",
        "primes",
        "all but {2,3,6,8}",
        "{k where k <= n/2}",
        "{2^i for i=0..}",
        "nim",
        "half",
        "threes",
        "rims",
        "squares",
        "grundy",
        "kayles",
        "dawson",
        "bricks",
        "{2,5,6}",
        ".34",
        "4.3",
        ".1",
        "4.0",
        "chop",
        "wythoff",
        "tribonacci",
        "treblecross",
        "treblecross",
        "treblecross",
    ];
    let game = GAMES[random.usize(..GAMES.len())];
    let sizes = match game {
        "chop" => vec![random.u64(1..5), random.u64(1..5)],
        "wythoff" => vec![random.u64(..most / 2), random.u64(..most / 2)],
        "tribonacci" => (0..3).map(|_| random.u64(..=most / 3)).collect(),
        "treblecross" => {
            (0..random.u64(3..=most)).map(|_| u64::from(random.u8(..6) == 0)).collect()
        }
        _ => vec![random.u64(..=most)],
    };
    (game, sizes)
}

/// The same for two moves just when they mirror each other, or reverse one run of a strip.
fn up_to_mirrors((game, from): &Part, left: &[Part]) -> Vec<Vec<u64>> {
    let mut sizes: Vec<Vec<u64>> = left.iter().map(|part| part.1.clone()).collect();
    if *game == "treblecross" {
        let mut cell = (0..from.len()).find(|&cell| from[cell] != sizes[0][cell]).unwrap();
        if from.iter().eq(from.iter().rev()) {
            cell = cell.min(from.len() - 1 - cell);
        }
        let (before, after) =
            (from[..cell].iter().rposition(|&x| x == 1), from[cell..].iter().position(|&x| x == 1));
        let is_safe = !sizes[0].windows(3).any(|three| three == [1; 3]);
        if let (Some(before), Some(after), true) = (before, after, is_safe) {
            cell = cell.min(before + after);
        }
        return vec![vec![cell as u64]];
    }
    if from.len() > 1 {
        let mut pairs: Vec<_> =
            from.iter().zip(&sizes[0]).map(|(&from, &to)| vec![from, to]).collect();
        pairs.sort();
        sizes = pairs;
    }
    sizes
}

#[test]
fn moves_are_those_that_a_search_of_the_whole_tree_finds() {
    let mut random = fastrand::Rng::with_seed(12);
    for round in 0..600 {
        let count = 1 + round % 3;
        let parts: Vec<Part> =
            (0..count).map(|_| random_part(&mut random, [14, 9, 6][count - 1])).collect();
        let (text, mut tree) = (written(&parts), Tree::default());
        let solution = solve(&text);
        let outcome = |is_lost: bool| if is_lost { Outcome::P } else { Outcome::N };
        assert_eq!(
            (solution.outcome, solution.more),
            (outcome(tree.is_lost(&parts)), false),
            "{text}"
        );
        for (index, part) in parts.iter().enumerate().filter(|_| !solution.over) {
            let (mut winning, mut listed) = (BTreeSet::new(), Vec::new());
            let options = part_moves(part);
            assert_eq!(solution.parts[index].options.len(), options.len(), "{text}");
            for left in options {
                let after = replaced(&parts, index, &left);
                let to = written(&after).parse::<Position>().unwrap().to_string();
                let option = solution.parts[index]
                    .options
                    .iter()
                    .find(|option| option.play.to == to)
                    .expect(&to);
                assert_eq!(option.outcome, outcome(tree.is_lost(&after)), "{text} to {to}");
                winning.extend(tree.is_lost(&after).then(|| up_to_mirrors(part, &left)));
                listed.extend(
                    solution
                        .moves
                        .iter()
                        .filter(|play| **play == option.play)
                        .map(|_| up_to_mirrors(part, &left)),
                );
            }
            listed.sort();
            assert_eq!(
                solution.moves.iter().filter(|play| play.part == index).count(),
                listed.len(),
                "{text}"
            );
            assert_eq!(listed, Vec::from_iter(winning), "{text}");
        }
    }
}

#[test]
fn moves_found_through_a_period_or_a_formula_are_those_of_the_rules() {
    for game in [
        "kayles", ".34", "4.3", "4.0", ".137", ".4", ".0", ".3", ".45", "rims", "half", "threes",
        "grundy",
    ] {
        let nimbers = values(game, 3_000);
        let heaps = if game == "rims" { [97, 128, 255] } else { [299, 1_402, 2_999] };
        for (heap, other) in
            heaps.into_iter().flat_map(|heap| [0, 1, 2, 5, 7].map(|other| (heap, other)))
        {
            let wins = |parts: &Vec<u64>| {
                parts.iter().fold(other, |sum, &part| sum ^ nimbers[part as usize]) == 0
            };
            let solution = solve(&format!("{game}({heap}) + nim({other})"));
            let in_heap = solution.moves.iter().filter(|play| play.part == 0);
            let mut found: Vec<Vec<u64>> = in_heap
                .map(|play| play.sizes.iter().map(|size| size.small().unwrap()).collect())
                .collect();
            found.sort();
            assert_eq!(
                found,
                heap_moves(game, heap).into_iter().filter(wins).collect::<Vec<_>>(),
                "{game}({heap}) + nim({other})"
            );
        }
    }
}

#[test]
fn a_long_list_is_cut_short_and_each_move_in_it_wins() {
    for position in [
        "kayles(10^999)",
        "rims(10^999, 10^500)",
        "half(10^999, 10^500)",
        ".16(10^999) + nim(6)",
        "tribonacci(10^99, 10^99 + 1, 2*10^99)",
    ] {
        let mut solver = Solver::new(position.parse().unwrap()).most_moves(5);
        let solution = Fuel::finish(|fuel| solver.solve(fuel));
        assert_eq!(
            (solution.moves.len(), solution.more, solution.unchecked),
            (5, true, false),
            "{position}"
        );
        assert_eq!(solve(&solution.moves[4].to).outcome, Outcome::P, "{position}");
    }
    let solution = solve("nim(2^64 + 1, 2^53 + 1) + chop(4294967297x1)");
    assert_eq!(
        moves(&solution),
        [format!("{}→{}", (1u128 << 64) + 1, (1u64 << 53) + (1 << 32) + 1)]
    );
}

/// How many slices of a worker's size a position takes.
fn slices(position: &str) -> u64 {
    let mut solver = Solver::new(position.parse().unwrap());
    in_slices(500_000, |fuel| solver.solve(fuel)).1
}

#[test]
fn a_slow_search_for_moves_comes_in_slices() {
    assert!(slices("tribonacci(10^999, 2*10^999, 3*10^999)") > 40);
    let runs =
        |count: usize| format!("treblecross({}) + nim(2^40)", ["3000"; 400][..count].join("X"));
    assert!(slices(&runs(400)) > slices(&runs(2)) + 1);
}

#[test]
fn the_order_of_the_heaps_of_one_set_costs_nothing() {
    let sum = |heaps: &[u64]| {
        let heaps: Vec<_> = heaps.iter().map(|heap| (heap * 600_000).to_string()).collect();
        format!("{{3,24,91,112,115}}({})", heaps.join(","))
    };
    let mut heaps: Vec<u64> = (1..=20).collect();
    let (ascending, value) = (slices(&sum(&heaps)), nimber(&solve(&sum(&heaps))));
    heaps.reverse();
    assert!(slices(&sum(&heaps)) <= ascending + ascending / 10);
    assert_eq!(nimber(&solve(&sum(&heaps))), value);
}

#[test]
fn what_cannot_be_computed_is_unknown() {
    let within = |position: &str| {
        let mut solver = Solver::new(position.parse().unwrap()).max_heaps(1_000);
        let solution = Fuel::finish(|fuel| solver.solve(fuel));
        (solution.outcome, nimber(&solution), solution.moves.len(), solution.unchecked)
    };
    for position in [
        "grundy(1000) + nim(3)",
        "treblecross(10^9)",
        "{3,24,91,112,115}(10^30)",
        "wythoff(5000,5000) + nim(1)",
    ] {
        assert_eq!(within(position), (Outcome::Unknown, None, 0, false), "{position}");
    }
    assert_eq!(
        within("wythoff(165580140,267914295)"),
        (Outcome::P, Some("0".to_owned()), 0, false)
    );
    assert_eq!(
        within("wythoff(165580140,267914295) + nim(2)"),
        (Outcome::N, Some("2".to_owned()), 1, true)
    );
    assert_eq!(within("wythoff(5000,5000)"), (Outcome::N, None, 2, false));
    assert_eq!(within("treblecross(X1X) + grundy(10^50)"), (Outcome::N, None, 1, false));
}

#[test]
fn the_perfect_opponent_always_wins_a_won_game_and_the_fallible_one_does_not() {
    let wins = |opponent: Opponent, seed: u64| {
        let (mut random, mut position) = (
            fastrand::Rng::with_seed(seed),
            "kayles(7) + treblecross(9) + chop(3x4) + nim(5)".to_owned(),
        );
        for turn in 0.. {
            let player = if turn % 2 == 0 { opponent } else { Opponent::Perfect };
            match player.reply(&solve(&position), random.u32(..)) {
                Some(play) => position = play.to.clone(),
                None => return turn % 2 == 1,
            }
        }
        unreachable!()
    };
    assert!((0..20).all(|seed| wins(Opponent::Perfect, seed)));
    assert!((0..20).any(|seed| !wins(Opponent::Fallible, seed)));
}

#[test]
fn positions_are_read_as_people_write_them() {
    for (text, plain) in [
        ("Nim(3 4 5)", "nim(3,4,5)"),
        ("nim(1,100) + nim(10^3 + 1)", "nim(1,100,1001)"),
        ("chop(4 × 5, 2X2)", "chop(4x5) + chop(2x2)"),
        ("0.34(20) + 4.(3) + [3..5](9)", ".34(20) + 4.0(3) + {3,4,5}(9)"),
        ("treblecross(..x....XX)", "treblecross(2X4XX)"),
        ("wythoff(3, 5, k=2) + wythoff(3,5)", "wythoff(3,5,k=2) + wythoff(3,5)"),
    ] {
        let position: Position = text.parse().unwrap();
        assert_eq!((position.to_string().as_str(), plain.parse()), (plain, Ok(position)));
    }
    let many = format!("nim({})", ["10^999"; 140].join(","));
    for (text, cause, place) in [
        ("", "a game", ""),
        ("nim", "a size", ""),
        ("nim()", "a whole number", ")"),
        ("nim(3,4", "unclosed", "("),
        ("nim(1,000)", "without them", "1,000"),
        ("nim(-1)", "negative", "-1"),
        ("nim(10^1000)", "1,000 digits", "10^1000"),
        ("nim(3) nim(4)", "“+”", "nim"),
        ("nim(1) + {0,2}(5)", "0 is not a move", "0"),
        ("3,4,5", "a game before its heaps", "3"),
        ("chop(0x4)", "at least 1x1", "0x4"),
        ("chop(4)", "the other side", ")"),
        ("treblecross(2)", "at least 3 cells", "2"),
        ("wythoff(1,2,3)", "two heaps", "(1,2,3)"),
        (&many, "128 KiB", &many),
    ] {
        let (message, at) = refusal::<Position>(text);
        assert!(message.contains(cause) && at == place, "{text}: {message} at {at}");
    }
}
