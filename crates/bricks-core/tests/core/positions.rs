//! Rules on positions: known values, the built-in games, and what is refused.

use bricks_core::{ErrorKind, Outcome, grid, period, solve, values};
use bricks_games::game::Game;
use bricks_games::play::Match;
use bricks_games::positions::{GridExplorer, GridGame, Layer, Order, Spelling, named_rules};
use bricks_games::ruleset::Behaviour;
use bricks_games::sum::{Position, Solver};
use bricks_games::words::{GameSearch, WordMoves};
use bricks_games::wythoff::Wythoff;
use bricks_kernel::Fuel;

use crate::support::{explorer, in_slices, refusal, test};

const WYTHOFF: &str = "{(x,y) -> (x-k,y); (x,y-k); (x-k,y-k)}";
const KAYLES: &str = "{(n) -> (a) + (n-a-k) for k=1..2, a=0..n}";

fn nimber(game: &str, numbers: &str) -> u64 {
    solve(&format!("{game}({numbers})")).unwrap().nimber.unwrap().small().unwrap()
}

fn winning(position: &str) -> Vec<String> {
    solve(position).unwrap().moves.into_iter().map(|play| play.text).collect()
}

fn lost(game: &str, side: usize, is_wanted: fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
    let nimbers = grid(game, side).unwrap().nimbers;
    let cells = (0..side).flat_map(|x| (0..side).map(move |y| (x, y)));
    cells.filter(|&(x, y)| nimbers[y * side + x] == 0 && is_wanted(x, y)).collect()
}

fn row(game: &str, y: usize, side: usize) -> Vec<u32> {
    grid(game, side).unwrap().nimbers[y * side..][..side].to_vec()
}

#[test]
fn well_known_games_have_the_values_that_brute_force_gives() {
    assert_eq!(nimber(WYTHOFF, "10,5"), 12);
    let early = "{(x,y) where x+y > 2 -> (x-k,y); (x,y-k); (x-k,y-k)}";
    assert_eq!(
        lost(early, 30, |x, y| (3..=11).contains(&x) && x <= y),
        [(3, 6), (4, 8), (5, 10), (7, 13), (9, 16), (11, 19)]
    );
    assert_eq!(
        lost("Maharaja Nim", 30, |x, y| x <= y && x <= 13),
        [(0, 0), (1, 3), (2, 6), (4, 5), (7, 10), (8, 13), (9, 16), (11, 19), (12, 18)]
    );
    assert_eq!(row("{(1,2),(2,1)}", 2, 8), [0, 1, 1, 1, 2, 2, 2, 2]);
    for game in ["{(n,m) -> (n-k,2k) where k <= m}", "Fibonacci Nim"] {
        assert_eq!(
            (nimber(game, "11,10"), winning(&format!("{game}(11,10)"))),
            (5, vec!["8,6".to_owned()])
        );
    }
    let starts = lost("{(n,m) -> (n-k,k) where k <= m}", 40, |n, m| m + 1 == n);
    assert_eq!(Vec::from_iter(starts.iter().map(|start| start.0)), [1, 2, 4, 8, 16, 32]);
    // OEIS A131469.
    assert_eq!(
        row("{(n,m) -> (n-k,k) where k != m}", 0, 14),
        [0, 1, 1, 2, 3, 3, 2, 4, 5, 5, 6, 7, 7, 6]
    );
    for game in ["{(a,b,c) -> (a-k,b,c); (a+k,b-k,c); (a,b+k,c-k)}", "staircase nim"] {
        assert_eq!([nimber(game, "1,2,3"), nimber(game, "3,5,3")], [2, 0]);
    }
    for game in [
        "{(a,b,c) -> (a-i,b-j,c) for j=0..b; (a,b-i,c-j) for j=0..c; (a-j,b,c-i) for j=0..a}",
        "Moore's Nim",
    ] {
        assert_eq!([nimber(game, "5,8,10"), nimber(game, "5,5,5")], [23, 0]);
    }
    for game in ["{(a,b) -> (k,min(k,b)) where k < a; (a,b-k)}", "chomp"] {
        assert_eq!(nimber(game, "5,5"), 7);
        assert_eq!(
            lost(game, 6, |a, b| a >= 1 && b <= a),
            [(1, 0), (2, 1), (3, 2), (4, 3), (5, 4)]
        );
    }
    for game in ["{(x,y) where x*y > 0 -> (x-k*y,y); (x,y-k*x)}", "Euclid's game"] {
        assert_eq!(["25,7", "34,21", "24,15"].map(|numbers| nimber(game, numbers)), [3, 1, 0]);
    }
    let divisor = "{(n) -> (d) where d divides n and d < n}";
    assert_eq!(values(divisor, 17).unwrap()[1..], [0, 1, 1, 2, 1, 2, 1, 3, 2, 2, 1, 3, 1, 2, 2, 4]);
    assert_eq!([nimber(divisor, "10^6"), nimber(divisor, "10^12")], [12, 24]);
    let in_three = "{(n) -> (a) + (b) + (n-a-b) where a+b < n}";
    assert_eq!(values(in_three, 16).unwrap(), [0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7]);
    let pass = "{(n,p) -> (n-k,p) where k in {2,12,14}; (n,p-1) where n >= 2}";
    assert_eq!(row(pass, 1, 20), [0, 0, 2, 2, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 4, 4, 0, 0, 2, 2]);
}

#[test]
fn a_name_takes_the_rule_for_as_many_numbers_as_follow_it() {
    assert_eq!(solve("fibonacci nim(11)").unwrap().moves[0].to, "fibonacci nim(8,6)");
    // Moore: every column of the binary digits adds up to a multiple of 3.
    assert_eq!(["1,2,3,3", "1,1,1,2"].map(|heaps| nimber("moore nim", heaps) == 0), [true, false]);
    assert_eq!(nimber("staircase nim", "1,9,2,7,4"), 1 ^ 2 ^ 4);
    assert_eq!(winning("chomp(4x4)"), ["4,1,1,1"]);
    // Lengyel: the nimber is the whole part of y/x − x/y.
    assert_eq!(nimber("euclid", "1134903170,701408733"), 1);
    assert!(
        named_rules().iter().all(|[title, rule]| title.parse::<GridGame>().unwrap().rule() == rule)
    );
}

#[test]
fn rules_for_the_built_in_games_agree_with_them_in_both_conventions() {
    assert_eq!(values("{(n) -> (n-k)}", 300), values("nim", 300));
    assert_eq!(values(KAYLES, 200), values("kayles", 200));
    assert_eq!(values(&format!("misere {KAYLES}"), 14), values("misere kayles", 14));
    let chop = "{(r,c) -> (k,c) where k < r; (r,k) where k < c}";
    for (x, y) in (1..9).flat_map(|x| (1..9).map(move |y| (x, y))) {
        for (rule, built_in) in
            [(WYTHOFF, format!("wythoff({x},{y})")), (chop, format!("chop({x}x{y})"))]
        {
            for start in ["", "misere ", "misere kayles(4) + ", "nim(3) + "] {
                let [ours, theirs] = [format!("{rule}({x},{y})"), built_in.clone()]
                    .map(|part| solve(&(start.to_owned() + &part)).unwrap());
                assert_eq!(
                    (ours.outcome, ours.nimber),
                    (theirs.outcome, theirs.nimber),
                    "{start}{built_in}"
                );
                assert!(
                    theirs
                        .moves
                        .iter()
                        .all(|play| ours.moves.iter().any(|other| other.sizes == play.sizes))
                );
            }
        }
    }
    for (k, is_misere) in [(1, false), (1, true), (3, false), (3, true)] {
        let built_in = GridGame::of_wythoff(Wythoff::new(k).unwrap());
        let built_in = if is_misere { built_in.misere().unwrap() } else { built_in };
        let [ours, theirs] = [built_in.to_string().parse().unwrap(), built_in].map(|game| {
            let (mut explorer, mut layer) = (GridExplorer::new(game), Layer::new(70, &[]));
            in_slices(50_000, |fuel| explorer.layer(&mut layer, fuel)).0.unwrap()
        });
        assert_eq!(ours, theirs);
    }
}

#[test]
fn a_circle_or_a_fault_is_refused_with_its_place() {
    let message = |position: &str| solve(position).unwrap_err().to_string();
    assert!(
        message("{(x,y) -> (x-1,y); (y,x) where x*y = 6}(5,3)")
            .ends_with(": (2,3) → (3,2) → (2,3).")
    );
    assert!(message("misere {(1,0),(0,0)}(1,1)").contains("circle"));
    assert!(message("{(n) -> ((n+1) mod 500)}(0)").ends_with("(9) → … (490 more) → (0)."));
    assert_eq!(
        message("{(x,y) -> (x-1,y); (x-k,y) where y/(k-3) > 9}(5,2)"),
        "Division by zero at the position (5,2), in the option (x-k,y) where y/(k-3) > 9, with k = 3."
    );
    assert!(grid("{(x,y) -> (y,x)}", 3).unwrap_err().to_string().contains("(0,0) → (0,0)"));
}

#[test]
fn a_long_game_needs_no_call_stack_and_an_endless_one_is_unknown() {
    assert_eq!(nimber("{(n) -> (n-1)}", "300001"), 1);
    for position in
        ["{(x,y) -> (x+1,y+1000003)}(1,1)", "{(n) -> (n-k)}(10^15)", "{(n) -> (n-1)}(10^30)"]
    {
        let mut solver = Solver::new(position.parse().unwrap()).max_heaps(20_000);
        let solution = Fuel::finish(|fuel| solver.solve(fuel));
        assert!(solution.outcome == Outcome::Unknown && !solution.over, "{position}");
    }
    assert_eq!(solve("{(n) -> (2n)}(3)").unwrap_err().kind(), ErrorKind::Arithmetic);
}

#[test]
fn a_repeat_is_only_seen_and_a_step_shows_every_heap_of_a_split() {
    let Ok(Behaviour::Unproved { seems: Some(seen), .. }) =
        period("{(n) -> (n-k) where k in {2,4,7}}")
    else {
        panic!()
    };
    assert_eq!((seen.cycle.preperiod(), seen.cycle.period()), (8, 3));
    let mut game = explorer("{(n) -> (1) + (3) + (n-4) where n > 4; (n+1) where n = 1}");
    let [split, growth] =
        [9, 1].map(|heap| Fuel::finish(|fuel| game.step(heap, fuel)).unwrap().options.remove(0));
    assert_eq!(
        split.split.map(|split| (split.smaller, split.between, split.nimbers)),
        Some((1, vec![3], vec![1, 0, 1]))
    );
    assert_eq!((growth.take.saturated(), growth.leaves.saturated()), (0, 2));
}

#[test]
fn a_match_follows_a_split_of_pairs_and_stops_at_a_wrong_move() {
    let rule = "{(x,y) -> (k,y) + (x-k,y) where k < x}";
    let mut played = Match::on_sum(
        format!("{rule}(5,1)").parse().unwrap(),
        "3,1,2,1-1:1,1,2,1-3:1,1",
        None,
        None,
    );
    let standing = Fuel::finish(|fuel| played.standing(0, fuel));
    assert_eq!(standing.position, format!("{rule}(1,1) + {rule}(2,1) + {rule}(2,1)"));
    assert!(standing.record.fault.unwrap().starts_with("Move 3"));
    let after = solve(&format!("{rule}(2,1)")).unwrap().moves.remove(0).to;
    assert_eq!(solve(&after).unwrap().parts.len(), 2);
}

#[test]
fn a_rule_reads_alike_however_it_is_typed() {
    for text in [
        r"\{(x,y) \to (x-1,y); (x,y-2)\}",
        "(x,y) => (x-1,y), (x,y-2)",
        "{(x, y)→(x−1,y);\n(x,y–2);}",
    ] {
        assert_eq!(text.parse::<GridGame>().unwrap().rule(), "{(x,y) -> (x-1,y); (x,y-2)}");
    }
}

#[test]
fn what_is_no_rule_on_positions_says_why() {
    for (text, cause, place) in [
        ("{(x,y) -> (x-k)}(1,1)", "as many numbers", "(x-k)"),
        ("{(x,x) -> (x-1,x)}(1,1)", "a new letter", "x"),
        ("{(a,b,c,d,e,f,g) -> (a)}(1)", "the limit is 6", "g"),
        ("{(n) -> n-1}(4)", "in parentheses", "n"),
        ("{(n) -> (n-k) for k in {1,2}}(4)", "write “where”", "for"),
        ("{(n) -> (n-1)/2}(4)", "whole option", "/"),
        ("{(n) -> (n-k) for k=1..}(4)", "needs an end", "for k=1.."),
        ("{(n) -> (n-i-j) for i=0..j, j=1..2}(4)", "j has no range yet", "for i=0..j, j=1..2"),
        ("{(n) -> (n-1) for n=1..2}(4)", "n has a value", "n"),
        ("{(x,y) -> (x-1,y) | (x,y-1)}(1,1)", "partizan", "|"),
        ("{(x,y) -> left (x-1,y); right (x,y-1)}(1,1)", "partizan", "left ("),
        ("nim on a graph(3)", "graphs", "graph"),
        ("{(1,2),(2,1,0)}(3,3)", "2 numbers", "(2,1,0)"),
        ("{(1,2),(2,1)}(3,4,5)", "has 2 numbers, and this has 3", "3,4,5"),
        ("{(1,2),(2,1)}(3,10^19)", "10^18", "3,10^19"),
        ("moore nim(3,4)", "3 to 6", "3,4"),
        ("chomp(2,5)", "no row is longer", "2,5"),
        ("chomp(7x2)", "too many rows", "7x2"),
    ] {
        let (message, at) = refusal::<Position>(text);
        assert!(message.contains(cause) && at == place, "{text}: {message} at {at}");
    }
    assert!(refusal::<Game>(WYTHOFF).0.contains("grid"));
    assert!(grid("staircase nim", 200).unwrap_err().to_string().contains("161 at most"));
    assert!(
        grid("misere {(x,y) -> (k,y) + (x-k,y) where k < x}", 3)
            .unwrap_err()
            .to_string()
            .contains("no grid")
    );
}

#[test]
fn cells_are_ordered_so_that_options_come_first() {
    let order =
        |game: &str, further: &[i64]| GridExplorer::new(game.parse().unwrap()).order(further);
    assert_eq!(order("maharaja nim", &[]), Order::Diagonals);
    assert_eq!(order("{(1,-2),(0,1)}", &[]), Order::Columns);
    assert_eq!(order("staircase nim", &[2]), Order::Rows);
}

#[test]
fn p_positions_that_pair_off_the_numbers_spell_a_word() {
    let spelled = |game: &str| Spelling::of(&grid(game, 100).unwrap().nimbers);
    let wythoff = spelled(WYTHOFF).unwrap();
    assert!(wythoff.word.starts_with("abaababaabaababaababa"));
    assert_eq!(wythoff.complexity, [1, 2, 3, 4, 5, 6, 7, 8]);
    assert!(spelled("maharaja nim").unwrap().word.starts_with("aababbaaab"));
    assert_eq!(
        ["{(x,y) -> (x-k,y); (x,y-k)}", "euclid", "fibonacci nim"].map(spelled),
        [None, None, None]
    );
}

#[test]
fn the_moves_of_a_word_are_a_rule_that_spells_it() {
    let moves = |word: &str, board| -> Option<WordMoves> {
        let mut search = GameSearch::new(&word.parse().unwrap(), board, None).unwrap();
        Fuel::finish(|fuel| search.run(fuel)).moves
    };
    let fibonacci = moves("fibonacci", 20).unwrap();
    assert_eq!((fibonacci.takes.len(), fibonacci.rule_board), (354, 20));
    assert_eq!(
        fibonacci.facts[1],
        "You may always take any number from one heap, or the same number from both heaps."
    );
    assert!(fibonacci.facts[2].starts_with("Those moves alone"));
    assert_eq!(lost(&fibonacci.rule, 21, |_, _| true), lost(WYTHOFF, 21, |_, _| true));
    assert!(moves("a->aab,b->a", 20).unwrap().facts[1].contains("less than 2"));
    let tribonacci = moves("tribonacci", 20).unwrap();
    assert!(
        tribonacci.facts[2].starts_with("Those moves are not enough") && tribonacci.rule_board < 20
    );
    assert_eq!(nimber(&tribonacci.rule, "1,2,4"), 0);
    assert_eq!(moves("sturmian(sqrt(2)-1, 9/10)", 20), None);
}

#[test]
fn a_condition_on_divisors_is_not_put_to_every_move() {
    // A proper divisor is taken, and the nimber is the number of times that 2 divides the heap.
    let solution = solve("{k where k divides n and k < n}(196608)").unwrap();
    assert_eq!((solution.nimber.unwrap().small(), solution.moves.len()), (Some(16), 2));
    let [quick, plain] = ["k divides n", "gcd(k,n) = k"]
        .map(|divides| values(&format!("{{k where k = n-3 or (prime(k) and {divides})}}"), 400));
    assert_eq!(quick, plain);
}
