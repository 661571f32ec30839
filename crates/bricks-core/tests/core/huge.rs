//! Sets that the product solves by stretches: large ones against the search by heaps, and huge ones.

use bricks_games::Outcome;
use bricks_games::game::Game;
use bricks_games::game::blocks::{Blocks, InBlocks, Ranges};
use bricks_games::ruleset::Behaviour;
use bricks_games::sum::Solver;
use bricks_kernel::subtraction::{self, Answer, Batch, BatchSolver, Budget, reference};
use bricks_kernel::{Fuel, Periodicity};
use bricks_syntax::{Heap, Set};
use serde_json::json;

use crate::support::{explorer, in_slices, nimbers, refusal, set, solve, test};

const QUINTILLION: u128 = 10u128.pow(18);

fn by_heaps(set: &Set, budget: Budget) -> Answer {
    let (mut batch, mut answers) = (Batch::default(), Vec::new());
    batch.push(set);
    let mut solver = BatchSolver::new(budget, true).without_stretches();
    Fuel::finish(|fuel| solver.solve(&batch, &mut answers, fuel));
    answers[0]
}

/// Far moves alone, near ones too, a common factor, and c close to a + b, where periods are long.
fn large_set(random: &mut fastrand::Rng, round: usize) -> Set {
    let c = random.u32(4_200..30_000);
    let [a, b] = [(); 2].map(|()| random.u32(c / 20..c));
    Set::new(match round % 5 {
        0 => vec![a, b, c],
        1 => vec![random.u32(1..5), random.u32(1..9), c],
        2 => vec![3 * a, 3 * b, 3 * c],
        3 => vec![a, b, random.u32(c / 4..c), c],
        _ => vec![a, b, a + b + random.u32(0..2) * random.u32(0..c / 30)],
    })
    .unwrap()
}

#[test]
fn both_solvers_give_every_figure_alike() {
    let mut random = fastrand::Rng::with_seed(1318);
    let mut unknown = 0;
    for round in 0..150 {
        let set = large_set(&mut random, round);
        let budget = Budget::Heaps([1 << 21, random.u64(0..300_000)][round % 2]);
        let expected = by_heaps(&set, budget);
        unknown += usize::from(matches!(expected, Answer::Unknown { .. }));
        assert_eq!(solve(std::slice::from_ref(&set), budget), [expected], "{set} {budget:?}");
    }
    assert!((20..100).contains(&unknown), "{unknown} unknown");
}

#[test]
fn the_least_budget_is_that_of_the_search_by_heaps() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut past_the_tape = 0;
    for round in 0..200 {
        let set = large_set(&mut random, [round, 3, 4][round % 3]);
        let mut game = subtraction::Game::new(set.clone());
        game.set_max_heaps(5_000_000);
        let found = Fuel::finish(|fuel| game.periodicity(fuel));
        let needed = game.searched();
        let is_long = needed > 1 << 20;
        if matches!(found, Periodicity::Unknown { .. }) || !is_long && round > 20 {
            continue;
        }
        past_the_tape += usize::from(is_long);
        for budget in [needed - 1, needed].map(Budget::Heaps) {
            let expected = by_heaps(&set, budget);
            assert_eq!(solve(std::slice::from_ref(&set), budget), [expected], "{set} {budget:?}");
        }
        let (Periodicity::Periodic { nimbers, .. }, Answer::Solved(expected)) =
            (found, by_heaps(&set, Budget::Heaps(needed)))
        else {
            panic!("{set} needs more than {needed} heaps");
        };
        assert_eq!(nimbers, expected.nimbers, "{set}");
    }
    assert!(past_the_tape > 5, "{past_the_tape} long proofs");
}

#[test]
fn a_game_reads_its_nimbers_and_losses_from_stretches() {
    let mut random = fastrand::Rng::with_seed(5);
    for round in 0..20 {
        let set = large_set(&mut random, round);
        let expected = reference::nimbers(&set, 200_000);
        let mut game = subtraction::Game::new(set.clone());
        let first = random.usize(..100_000);
        assert!(nimbers(&mut game, first as u64, 100_000) == expected[first..][..100_000], "{set}");
        let Some(losses) = in_slices(50_000, |fuel| game.p_positions(fuel)).0 else { continue };
        let listed =
            if losses.more_once { losses.once } else { [losses.once, losses.recurring].concat() };
        let zeros = (0..).zip(&expected).filter(|(_, nimber)| **nimber == 0);
        assert!(listed.into_iter().zip(zeros).all(|(heap, zero)| heap == zero.0), "{set}");
    }
}

#[test]
fn a_given_budget_counts_heaps_and_the_default_counts_work() {
    // Two moves and their sum have a period of about their product.
    let text = "200300, 500900, 701200";
    let mut game = subtraction::Game::new(set(text));
    let Periodicity::Periodic { nimbers, .. } = Fuel::finish(|fuel| game.periodicity(fuel)) else {
        panic!("stretches prove it");
    };
    assert!(nimbers.period() > game.max_heaps(), "{nimbers:?}");
    let mut game = subtraction::Game::new(set(text));
    game.set_max_heaps(3_000_000);
    let found = Fuel::finish(|fuel| game.periodicity(fuel));
    assert!(matches!(found, Periodicity::Unknown { searched: 3_000_000, .. }), "{found:?}");
}

#[test]
fn huge_moves_are_read_as_people_write_them() {
    for (text, name) in [
        ("2,5,10^18", "{2,5,1000000000000000000}"),
        ("{2, 5, 10^18 - 1}", "{2,5,999999999999999999}"),
        ("1e9 3*10^9+2 1000001", "{1000001,1000000000,3000000002}"),
        (
            "10^17, 2*10^17, ..., 3*10^17",
            "{100000000000000000,200000000000000000,300000000000000000}",
        ),
        ("2^3, 1", "{1,8}"),
    ] {
        assert_eq!(text.parse::<Game>().unwrap().to_string(), name);
    }
    for (text, cause, place) in [
        ("2,10^18+1", "the limit is 10^18", "10^18+1"),
        ("2,10^9999", "the limit is 10^18", "10^9999"),
        ("1..16,10^7", "at most 16 moves, and this has 17", "1..16,10^7"),
        ("1..10^18", "too many moves", "1..10^18"),
    ] {
        let (message, at) = refusal::<Game>(text);
        assert!(message.contains(cause) && at == place, "{text}: {message} at {at}");
    }
    assert!(refusal::<Set>("2,5,10^18").0.contains("“period”"));
}

#[test]
fn json_gives_digits_only_past_the_exact_numbers() {
    let found = |text: &str| {
        let mut game = explorer(text);
        serde_json::to_value(in_slices(100, |fuel| game.behaviour(fuel)).0).unwrap()
    };
    // {1,b} with b even has period b + 1, in which b / 2 heaps lose.
    let expected = |period: serde_json::Value, losses: u64| {
        let outcome = json!({"preperiod": 0, "period": period});
        json!({"status": "periodic", "preperiod": 0, "period": period, "outcome": outcome, "max_nimber": 2, "p_positions": losses})
    };
    assert_eq!(found("1, 2^53-2"), expected(json!((1u64 << 53) - 1), (1 << 52) - 1));
    assert_eq!(found("1, 2^53"), expected(json!("9007199254740993"), 1 << 52));
}

#[test]
fn scaling_carries_a_period_past_64_bits() {
    let small = set("40, 91, 131");
    let (expected, factor) = (reference::nimber_cycle(&small, 30_000).unwrap(), QUINTILLION / 131);
    let mut game = explorer(&[40, 91, 131].map(|take| (take * factor).to_string()).join(","));
    let found = Fuel::finish(|fuel| game.behaviour(fuel)).cycle().unwrap();
    assert_eq!(found.period.0, (u128::from(expected.period()) * factor).into());
    assert!(found.period.0 > u64::MAX.into());
    for (heap, nimber) in reference::nimbers(&small, 30_000).into_iter().enumerate().step_by(97) {
        // One of these heaps is past 2^128.
        for periods in ["0", "10^40"] {
            let text = format!("{heap}*{factor} + {periods}*{} + 1", found.period);
            let heap: Heap = text.parse().unwrap();
            let verdict = Fuel::finish(|fuel| game.verdict(&heap, fuel));
            assert_eq!(verdict.nimber, Some(u64::from(nimber).into()), "{text}");
        }
    }
}

#[test]
fn a_huge_move_can_be_the_one_that_wins() {
    // {1,b} with b even is 0101… up to heap b, which has nimber 2.
    let mut solver = Solver::new("{1,10^18}(10^18)".parse().unwrap());
    let solution = Fuel::finish(|fuel| solver.solve(fuel));
    assert_eq!(solution.outcome, Outcome::N);
    let moves: Vec<_> = solution.moves.iter().map(|winning| winning.to.as_str()).collect();
    assert_eq!(moves, ["{1,1000000000000000000}(0)"]);
}

#[test]
fn a_spent_budget_says_how_far_it_went_and_still_lists_nimbers() {
    let mut game = explorer("3, 24, 91, 112, 115, 10^18");
    game.set_max_heaps(5_000);
    let found = Fuel::finish(|fuel| game.behaviour(fuel));
    let Behaviour::Searched(Periodicity::Unknown { searched, .. }) = &found else {
        panic!("{found:?}");
    };
    assert!((1_000..10_000).contains(&searched.saturated()), "{searched}");
    let mut listed = Vec::new();
    in_slices(999, |fuel| game.nimbers(0, 20_000, &mut listed, fuel)).0.unwrap();
    assert!(listed == reference::nimbers(&set("3, 24, 91, 112, 115"), 20_000));
    assert_eq!(Fuel::finish(|fuel| game.behaviour(fuel)), found);
    assert!(Fuel::finish(|fuel| game.step(1 << 60, fuel)).is_err());
}

#[test]
fn blocks_spell_the_first_period_and_both_windows() {
    for text in
        ["2,4,7", "2,5,21", "kayles", "1..30,100", "700,1500,2300", "2,5,7001", "3000,4100,9000"]
    {
        let mut game = explorer(text);
        let cycle = Fuel::finish(|fuel| game.behaviour(fuel)).cycle().unwrap();
        let window = game.proof(&cycle).window;
        let cycle = cycle.map(|heaps| heaps.saturated());
        for (ranges, lengths) in [
            (Ranges::FirstPeriod, [cycle.preperiod, cycle.period]),
            (Ranges::Windows, [window.end.saturated() - window.start.saturated(); 2]),
        ] {
            let mut blocks = Blocks::new(ranges, 10_000);
            let parts = in_slices(3_000, |fuel| blocks.advance(&mut game, fuel)).0;
            let covered = parts
                .iter()
                .map(|part| part.iter().map(|each| each.length.saturated()).sum::<u64>());
            assert!(covered.eq(lengths), "{text}");
            for stretch in parts.concat() {
                let (first, count) =
                    (stretch.start.saturated(), stretch.length.saturated() as usize);
                let mut nimbers = Vec::new();
                Fuel::finish(|fuel| game.nimbers(first, count, &mut nimbers, fuel)).unwrap();
                assert!(stretch.block.iter().cycle().take(count).eq(&nimbers), "{text} at {first}");
            }
        }
    }
    let written = |text| {
        let (mut game, mut blocks) = (explorer(text), Blocks::new(Ranges::FirstPeriod, 1));
        InBlocks(&Fuel::finish(|fuel| blocks.advance(&mut game, fuel)).concat()[..1]).to_string()
    };
    assert_eq!(written("2,5,21"), "(0011021)^3");
    assert_eq!(written("1,10^18"), "(01)^500000000000000000");
    assert_eq!(written("1..11"), "0,1,2,3,4,5,6,7,8,9,10,11");
}

#[test]
fn a_further_budget_is_offered_until_it_is_at_its_cap() {
    for (game, max_heaps, further) in [
        ("500000,1500007,10^18", 1000, Some(1 << 24)),
        ("500000,1500007,10^18", 1 << 24, None),
        ("sink {2,5,7}", 10, Some(1024)),
        ("sink {2,5,7}", 1 << 27, None),
        ("misere sink {2,5,7}", 10, None),
    ] {
        let mut explorer = explorer(game);
        explorer.set_max_heaps(max_heaps);
        assert_eq!(explorer.further_budget(), further, "{game} with {max_heaps}");
    }
}
