use std::collections::BTreeSet;
use std::sync::Arc;

use bricks_core::values;
use bricks_games::Outcome;
use bricks_games::game::Game;
use bricks_games::play::{Board, Match};
use bricks_games::ruleset::Behaviour;
use bricks_games::sum::{Move, Position, Solution, Solver};
use bricks_games::wythoff::{NimberTable, Wythoff};
use bricks_kernel::{Fuel, Periodicity};
use bricks_syntax::Heap;

use crate::support::{explorer, in_slices, pair, refusal, test};
use crate::tree::{Part, Tree, heap_moves, part_moves, replaced, written};

fn solve(position: &str) -> Solution {
    let mut solver = Solver::new(position.parse().expect(position)).most_options(500);
    in_slices(20_000, |fuel| solver.solve(fuel)).0
}

fn destinations(solution: &Solution) -> Vec<&str> {
    solution.moves.iter().map(|play| play.to.as_str()).collect()
}

fn plainly(position: &str) -> String {
    position.parse::<Position>().expect(position).to_string()
}

/// The figures are those in the tests of CGSuite (Aaron Siegel).
#[test]
fn published_values() {
    for (game, expected) in [
        ("kayles", [1, 0, 2, 3, 0, 1, 3, 2, 1, 0, 2, 4, 0, 1, 2, 5, 1, 6, 3, 2, 0]),
        (".07", [1, 1, 0, 0, 2, 1, 3, 0, 0, 1, 1, 3, 0, 2, 1, 1, 0, 0, 2, 1, 3]),
        ("grundy", [1, 1, 1, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2]),
        ("all but {2,3,7}", [1, 0, 1, 0, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7, 8, 9, 8, 9, 10]),
        ("{2,3,7}", [1, 1, 0, 0, 2, 1, 1, 0, 0, 2, 1, 1, 0, 0, 2, 1, 1, 0, 0, 2, 1]),
    ] {
        assert_eq!(values(&format!("misere {game}"), 21).unwrap(), expected, "{game}");
    }
}

/// Of one part's moves, those that are kept where mirror images count once.
fn is_kept((game, from): &Part, left: &[Part]) -> bool {
    let to = &left[0].1;
    if *game == "treblecross" {
        return !from.iter().eq(from.iter().rev()) || to.iter().ge(to.iter().rev());
    }
    (1..from.len()).all(|j| (0..j).all(|i| from[i] != from[j] || to[i] <= to[j]))
}

fn hold_to_the_tree(tree: &mut Tree, parts: &[Part]) {
    let text = format!("misere {}", written(parts));
    let solution = solve(&text);
    let outcome = |is_lost| if is_lost { Outcome::P } else { Outcome::N };
    assert_eq!(solution.outcome, outcome(tree.is_lost(parts)), "{text}");
    assert!(!solution.more && solution.nimber.is_none(), "{text}");
    let mut wins = BTreeSet::new();
    for (index, part) in parts.iter().enumerate().filter(|_| !solution.over) {
        let mut options = BTreeSet::new();
        for left in part_moves(part) {
            let after = replaced(parts, index, &left);
            let (to, is_lost) =
                (plainly(&format!("misere {}", written(&after))), tree.is_lost(&after));
            wins.extend((is_lost && is_kept(part, &left)).then(|| (index, to.clone())));
            options.insert((to, is_lost));
        }
        let listed = solution.parts[index].options.iter().map(|option| {
            assert_ne!(option.outcome, Outcome::Unknown, "{text}");
            (plainly(&option.play.to), option.outcome == Outcome::P)
        });
        assert_eq!(BTreeSet::from_iter(listed), options, "{text}");
    }
    let listed = solution.moves.iter().map(|Move { part, to, .. }| (*part, plainly(to)));
    assert_eq!(BTreeSet::from_iter(listed), wins, "{text}");
    assert_eq!(solution.moves.len(), wins.len(), "{text}");
}

fn random_part(random: &mut fastrand::Rng, games: &[&'static str], most: u64) -> Part {
    let game = games[random.usize(..games.len())];
    let sizes = match game {
        "chop" => vec![random.u64(1..5), random.u64(1..4)],
        "wythoff" => vec![random.u64(0..5), random.u64(0..4)],
        "tribonacci" => vec![random.u64(0..3), random.u64(0..3), random.u64(0..4)],
        "treblecross" => (0..random.usize(3..7)).map(|_| u64::from(random.u8(..) < 50)).collect(),
        _ => vec![random.u64(0..=most)],
    };
    (game, sizes)
}

const TAME: [&str; 11] = [
    "nim", "half", "threes", "rims", "squares", "{2,4,7}", "{1,4}", "{3,5}", ".303", "chop",
    "wythoff",
];

#[test]
fn the_theorems_agree_with_the_game_tree() {
    let (mut random, mut tree) = (fastrand::Rng::with_seed(15), Tree::misere());
    for _ in 0..600 {
        let parts: Vec<_> =
            (0..random.usize(1..4)).map(|_| random_part(&mut random, &TAME, 8)).collect();
        assert!(!solve(&format!("misere {}", written(&parts))).misere.unwrap().searched);
        hold_to_the_tree(&mut tree, &parts);
    }
}

#[test]
fn the_search_agrees_with_the_game_tree() {
    let wild =
        ["grundy", "dawson", "kayles", ".07", ".34", "4.3", ".31", "tribonacci", "treblecross"];
    let games = [&wild[..], &wild, &TAME].concat();
    let (mut random, mut tree) = (fastrand::Rng::with_seed(16), Tree::misere());
    for _ in 0..400 {
        let parts: Vec<_> =
            (0..random.usize(1..4)).map(|_| random_part(&mut random, &games, 7)).collect();
        hold_to_the_tree(&mut tree, &parts);
    }
}

#[test]
fn kayles_follows_sibert_and_conway() {
    let (mut random, mut tree) = (fastrand::Rng::with_seed(17), Tree::misere());
    for _ in 0..150 {
        let parts: Vec<_> =
            (0..random.usize(1..5)).map(|_| random_part(&mut random, &["kayles"], 6)).collect();
        hold_to_the_tree(&mut tree, &parts);
    }
    // The long rows are past the plain tree. Two stars change nothing, and call for the search.
    let long =
        ["25,1", "25,9,4", "25,20", "17,9", "17,12,1", "20,4", "12,4,1", "9,9,9", "27,4", "28"];
    for rows in long {
        let [by_theorem, by_search] =
            ["", " + nim(1,1)"].map(|stars| solve(&format!("misere kayles({rows}){stars}")));
        assert!(by_search.misere.unwrap().searched && !by_theorem.misere.unwrap().searched);
        assert_eq!(by_theorem.outcome, by_search.outcome, "{rows}");
        let in_kayles = |moves: Vec<Move>| -> BTreeSet<_> {
            let moves = moves.into_iter().filter(|play| play.part <= rows.matches(',').count());
            moves.map(|play| (play.part, play.text)).collect()
        };
        assert_eq!(in_kayles(by_theorem.moves), in_kayles(by_search.moves), "{rows}");
    }
}

#[test]
fn the_theorems_hold_at_any_size() {
    let outcome = |position: &str| solve(&format!("misere {position}")).outcome;
    for position in [
        "nim(10^900, 10^900)",
        "{1,2,3}(10^500 + 1)",
        "{1,2,3}(10^500 + 1, 10^400 + 1) + nim(1)",
        "chop(10^50 x 10^50)",
        "kayles(10^100, 10^100)",
        "wythoff(165580140, 267914295) + nim(1, 1)",
        "wythoff(165580140, 267914295) + wythoff(2, 2) + nim(1)",
    ] {
        assert_eq!(outcome(position), Outcome::P, "{position}");
    }
    let huge = solve("misere nim(10^30, 1, 1)");
    assert_eq!(destinations(&huge), ["misere nim(1,1,1)"]);
    // A winning move may raise a nimber: heap 4 has 0, and heap 1 has 1.
    assert_eq!(destinations(&solve("misere {1,2,3}(4)")), ["misere {1,2,3}(1)"]);
    assert_eq!(destinations(&solve("misere wythoff(10^40, 1)")), ["misere wythoff(0,1)"]);
    for position in
        ["wythoff(10^40, 10^41, k=2)", "wythoff(10^40, 10^40 + 5, k=7)", "kayles(10^99)"]
    {
        let solution = solve(&format!("misere {position}"));
        assert!(
            solution.outcome == Outcome::N && !solution.unchecked && !solution.moves.is_empty()
        );
        assert_eq!(solve(&solution.moves[0].to).outcome, Outcome::P, "{position}");
    }
}

#[test]
fn wide_queens_lose_where_the_nimber_is_one() {
    for k in [2, 3, 5, 12] {
        let game = Wythoff::new(k).unwrap();
        let mut table = NimberTable::new(game, 1024).unwrap();
        Fuel::finish(|fuel| table.fill(fuel));
        let ones = |y: u32| (0..1024).find(|&x| table.get([x, y]) == Some(1));
        // The formula is used past the table, from where a move along a row comes back into it.
        for (x, y) in (0..1024).step_by(7).filter_map(|y| Some((ones(y)?, y))) {
            let mut solver =
                Solver::new(format!("misere wythoff(10^9,{y},k={k})").parse().unwrap())
                    .most_options(0);
            let solution = Fuel::finish(|fuel| solver.solve(fuel));
            assert_eq!(destinations(&solution), [format!("misere wythoff({x},{y},k={k})")]);
        }
    }
}

/// The P-positions of a board, by the rules alone.
fn losses_on(board: &Board, corner: &[u32]) -> BTreeSet<Vec<u32>> {
    let cell = |corner: &[u32], mut index: usize| -> Vec<u32> {
        let digit = |&heap: &u32| {
            let place = index % (heap as usize + 1);
            index /= heap as usize + 1;
            place as u32
        };
        corner.iter().map(digit).collect()
    };
    let mut losses = BTreeSet::new();
    for from in (0..board.reach(corner).len()).map(|index| cell(corner, index)) {
        let rules = board.reach(&from).into_iter().enumerate().filter(|&(_, rule)| rule > 0);
        let options: Vec<_> = rules.map(|(index, _)| cell(&from, index)).collect();
        if !options.is_empty() && !options.iter().any(|to| losses.contains(to)) {
            losses.insert(from);
        }
    }
    losses
}

#[test]
fn boards_know_their_misere_losses() {
    let mut search =
        bricks_games::words::GameSearch::new(&"tribonacci".parse().unwrap(), 7, None).unwrap();
    Fuel::finish(|fuel| search.run(fuel));
    let queens = [1, 2, 3, 4].map(|k| (Board::wythoff(Wythoff::new(k).unwrap(), 24), vec![24, 24]));
    let others = [(Board::tribonacci(60), vec![4, 7, 8]), (Board::word(search), vec![7, 7, 7])];
    for (mut board, corner) in queens.into_iter().chain(others) {
        in_slices(3_000, |fuel| board.make_misere(&corner, fuel));
        let found: Vec<_> = board.p_positions().map(<[u32]>::to_vec).collect();
        assert_eq!(found.len(), losses_on(&board, &corner).len());
        assert_eq!(BTreeSet::from_iter(found), losses_on(&board, &corner));
        let mut played = Match::on_board(Arc::new(board), &vec![0; corner.len()], "").unwrap();
        let end = Fuel::finish(|fuel| played.standing(0, fuel));
        assert!(end.is_misere && end.ending.is_some() && end.outcome == Outcome::N);
    }
}

#[test]
fn past_its_budget_the_answer_is_unknown() {
    for (position, max_heaps) in [
        ("misere dawson(30, 31)", 200),
        ("misere dawson(10^30)", 1 << 20),
        ("misere kayles(5) + nim(10^9)", 1 << 20),
        ("misere tribonacci(10^4, 10^4, 10^4)", 1 << 20),
    ] {
        let mut solver = Solver::new(position.parse().unwrap()).max_heaps(max_heaps);
        let solution = in_slices(100_000, |fuel| solver.solve(fuel)).0;
        assert_eq!((solution.outcome, solution.nimber), (Outcome::Unknown, None), "{position}");
        assert!(solution.moves.is_empty());
        let account = solution.misere.unwrap();
        assert_ne!(account.normal_outcome, Outcome::Unknown);
        assert_eq!(account.can_go_further, max_heaps == 200);
    }
    let mut dawson = explorer("misere dawson");
    let verdict = Fuel::finish(|fuel| dawson.verdict(&"10^30".parse().unwrap(), fuel));
    assert_eq!((verdict.outcome, verdict.nimber), (Outcome::Unknown, None));
}

#[test]
fn one_heap_has_its_steps_verdicts_and_outcomes() {
    let mut tree = Tree::misere();
    for game in ["kayles", "grundy", "rims", "nim", "threes", "squares", "{2,4,7}", ".31"] {
        let (mut heaps, mut outcomes) = (explorer(&format!("misere {game}")), Vec::new());
        in_slices(500, |fuel| heaps.outcomes(0, 13, &mut outcomes, fuel)).0.unwrap();
        for heap in 0..13 {
            let step = in_slices(500, |fuel| heaps.step(heap, fuel)).0.unwrap();
            let reached: Vec<_> = step.options.iter().map(|option| option.nimber).collect();
            let value = if reached.is_empty() { 1 } else { bricks_kernel::mex(&reached) };
            assert_eq!(step.nimber, value, "{game}({heap})");
            let is_lost = tree.is_lost(&[(game, vec![heap])]);
            assert_eq!([value == 0, outcomes[heap as usize] == Outcome::P], [is_lost; 2]);
            let mut wins = heap_moves(game, heap);
            wins.retain(|left| {
                tree.is_lost(&Vec::from_iter(left.iter().map(|&n| (game, vec![n]))))
            });
            let verdict = Fuel::finish(|fuel| heaps.verdict(&heap.into(), fuel));
            let sizes = |leaves: &[Heap]| leaves.iter().flat_map(Heap::small).collect();
            assert_eq!(wins, verdict.moves.iter().map(|play| sizes(&play.leaves)).collect());
        }
    }
    let mut kayles = explorer("misere kayles");
    let verdict = Fuel::finish(|fuel| kayles.verdict(&"10^100".parse().unwrap(), fuel));
    assert!(verdict.outcome == Outcome::N && verdict.nimber.is_none() && verdict.more);
}

#[test]
fn the_outcomes_of_a_set_repeat_from_their_own_heap() {
    for set in ["2,4,7", "2,3", "4,6,11,14", "3,5,9", "1,3,4", "2,8,13"] {
        let mut game = explorer(&format!("misere {set}"));
        let Behaviour::Searched(Periodicity::Periodic { outcome, .. }) =
            Fuel::finish(|fuel| game.behaviour(fuel))
        else {
            panic!("{set}")
        };
        let (start, period) = pair(outcome.map(|heaps| heaps.saturated()));
        let values = values(&format!("misere {set}"), 400).unwrap();
        let differs = |heap: &usize| (values[*heap] == 0) != (values[heap + period as usize] == 0);
        assert_eq!((0..300).rfind(differs).map_or(0, |heap| heap + 1), start as usize, "{set}");
        let losses = Fuel::finish(|fuel| game.p_positions(fuel)).unwrap();
        let expected: Vec<_> = (0..start + period).filter(|&n| values[n as usize] == 0).collect();
        assert_eq!([losses.once, losses.recurring].concat(), expected, "{set}");
    }
}

/// With `n` in it, a rule is searched. So each pair sets a theorem against the search.
#[test]
fn rules_and_endless_sets_have_misere_play_too() {
    for (fixed, on_heap) in [
        ("primes", "{k where prime(k) and n > 0}"),
        ("all but {2,3}", "{k where k != 2 and k != 3 and n > 0}"),
        ("{2^i for i=1..}", "{k where k divides 64 and k > 1 and n > 0}"),
    ] {
        let [expected, found] = [fixed, on_heap].map(|game| values(&format!("misere {game}"), 60));
        assert_eq!(expected.unwrap(), found.unwrap(), "{fixed}");
        for heaps in ["1,2,3", "4,9", "7,7,12", "2,20"] {
            let [a, b] = [fixed, on_heap].map(|game| solve(&format!("misere {game}({heaps})")));
            assert!(!a.misere.unwrap().searched && b.misere.unwrap().searched);
            let wins = |moves: Vec<Move>| {
                BTreeSet::from_iter(moves.into_iter().map(|play| (play.part, play.text)))
            };
            assert_eq!((a.outcome, wins(a.moves)), (b.outcome, wins(b.moves)), "{fixed}({heaps})");
        }
    }
    assert_eq!(solve("misere {2^i for i=0..}(10^250)").outcome, Outcome::P);
    assert_eq!(solve("misere all but {2,3}(10^30, 10^30)").outcome, Outcome::P);
    for game in ["all but {2,3,7}", "all but {1}", "all but {2,3,6,8}"] {
        let game = format!("misere {game}");
        let Behaviour::Arithmetic(repeat) = bricks_core::period(&game).unwrap() else { panic!() };
        let (values, period) = (values(&game, 300).unwrap(), repeat.cycle.period as usize);
        let breaks = |&heap: &usize| values[heap] + repeat.saltus as u32 != values[heap + period];
        assert_eq!((0..200).rfind(breaks), Some(repeat.cycle.preperiod as usize - 1), "{game}");
    }
    let faulty = values("misere {k where k = 12/(n-5)}", 9).unwrap_err();
    assert_eq!(faulty.kind(), bricks_syntax::ErrorKind::Arithmetic);
}

#[test]
fn the_account_says_where_the_strategy_leaves_normal_play() {
    let departure = |position: &str| solve(&format!("misere {position}")).misere.unwrap().departure;
    assert_eq!(
        departure("nim(1,1,3)"),
        "Here the strategy differs from normal play: 3 → 0 would win there, but loses. Play 3 → 1 instead."
    );
    assert_eq!(departure("nim(3,4,5)"), "The winning moves are still those of normal play.");
    assert!(departure("kayles(4)").ends_with("would win, by 4 → 1 + 1."));
    assert!(departure("nim(1,1)").ends_with("would lose."));
}

#[test]
fn the_word_is_read_in_every_spelling_and_only_in_front() {
    for text in ["misere 1,2,3", " Misère {1,2,3}", "MISÈRE: take 1 to 3", "“mise\u{300}re 1 2 3”"]
    {
        assert_eq!(text.parse::<Game>().expect(text).to_string(), "misere {1,2,3}");
    }
    assert_eq!(plainly("misère nim(3,5,7)+{2,4,7}(9)"), "misere nim(3,5,7) + {2,4,7}(9)");
    for text in ["nim(3) + misère nim(4)", "misere nim(3) + misère nim(4)", "misere misère *2"] {
        let (message, place) = refusal::<Position>(text);
        assert!(message.contains("a whole sum") && place == "misère", "{text}");
    }
    assert!(
        refusal::<Game>("misère quotient of .77").0.contains("does not compute misère quotients")
    );
    assert_eq!(refusal::<Game>("misère 2, 0, 7").1, "0");
    assert!(refusal::<Game>("misere treblecross").0.contains("misere treblecross(12)"));
    assert!(
        refusal::<bricks_sweep::family::Family>("misere {a,b} for b=2..9, a=1..b")
            .0
            .contains("normal play")
    );
}

#[test]
fn every_first_move_from_a_loss_has_a_winning_reply() {
    for position in [
        "{2,4,7}(10^30 + 2)",
        "kayles(5,5)",
        "nim(1,2,3)",
        "wythoff(3,5)",
        "misere {1,2,3}(21)",
        "misere kayles(9)",
        "misere grundy(12)",
    ] {
        let mut solver = Solver::new(position.parse().unwrap()).with_replies();
        let solution = in_slices(20_000, |fuel| solver.solve(fuel)).0;
        let options =
            solution.parts.iter().flat_map(|part| &part.options).map(|option| &option.play);
        assert!(options.eq(solution.replies.iter().map(|reply| &reply.first)), "{position}");
        assert!(!solution.replies.is_empty());
        for reply in solution.replies {
            assert!(solve(&reply.first.to).moves.contains(&reply.reply.unwrap()), "{position}");
        }
    }
    let replies = |position: &str| {
        let mut solver = Solver::new(position.parse().unwrap()).with_replies();
        Fuel::finish(|fuel| solver.solve(fuel)).replies
    };
    assert_eq!(replies("bricks(3)")[0].words, ["take 1 and leave 2", "take 2 and leave 0"]);
    assert_eq!(replies("misere nim(1)")[0].words[1], "that was the last move, and loses");
    assert!(replies("nim(3)").is_empty());
}

#[test]
fn a_search_that_fills_its_memory_ends_as_unknown_and_offers_no_larger_budget() {
    let solution = bricks_core::solve("misere treblecross(20000)").unwrap();
    assert_eq!(solution.outcome, Outcome::Unknown);
    assert!(!solution.misere.unwrap().can_go_further);
}
